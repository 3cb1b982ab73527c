//! `new`, from nothing, from a file and from the browser.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::json;

use crate::sandbox::Sandbox;

fn statement() -> String {
    let tests = [json!({"input": "1 2\n", "output": "3\n"}), json!({"input": "4 4\n", "output": "8\n"})];
    json!({"name": "A+B", "group": "x", "url": "http://noi.openjudge.cn/ch0101/02/", "timeLimit": 2000, "memoryLimit": 64, "tests": tests}).to_string()
}

fn listing(sandbox: &Sandbox) -> Vec<std::path::PathBuf> {
    let entries = ["", "problems"].into_iter().flat_map(|folder| fs::read_dir(sandbox.path(folder)).unwrap());
    itertools::sorted(entries.map(|entry| entry.unwrap().path())).collect()
}

#[test]
fn a_new_problem_builds_bundles_and_checks_at_once() {
    let sandbox = Sandbox::with_new_problem();
    assert!(sandbox.cargo_run("sum").failed().contains("line 1: expected a"));
    assert!(sandbox.xtask(&["bundle", "sum"]).ok().contains("sum.rs"));
    assert!(sandbox.xtask(&["check", "sum"]).ok().ends_with("passed: 1 AC\n"));
}

#[test]
fn a_statement_fills_in_the_manifest_and_the_cases() {
    let sandbox = Sandbox::with(&["tour1152"]);
    sandbox.write("page.json", format!("\u{feff}{}", statement()));
    let said = sandbox.xtask(&["new", "plus", "--from", "page.json"]).ok();
    insta::assert_snapshot!(said + &sandbox.read("problems/plus/Cargo.toml"));
    assert!(sandbox.xtask(&["check", "plus"]).ok().ends_with("passed: 2 AC\n"));
}

#[test]
fn whatever_a_statement_holds_stays_text() {
    let sandbox = Sandbox::with(&["tour1152"]);
    let text = "../x\"\"\" ''' \\\n[dependencies]\r}\u{202e}\0 */ compile_error!(\"\");\u{2028} {name}";
    sandbox.write(
        "page.json",
        json!({"name": text, "url": text, "tests": [{"input": "1 2", "output": "3"}]}).to_string(),
    );
    sandbox.xtask(&["new", "odd", "--from", "page.json"]).ok();
    let metadata =
        cargo_metadata::MetadataCommand::new().current_dir(sandbox.path("")).no_deps().exec().unwrap();
    let package = metadata.packages.iter().find(|package| package.name == "odd").unwrap();
    assert_eq!(
        (&package.metadata["judge"]["title"], &package.metadata["judge"]["url"]),
        (&json!(text), &json!(text))
    );
    sandbox.xtask(&["check", "odd"]).ok();
}

#[test]
fn a_refusal_changes_nothing() {
    let sandbox = Sandbox::with(&["tour1152"]);
    sandbox.unpack(
        "=== cut.json\n{\"name\": \"A\", \"tests\": [\n=== limit.json\n{\"timeLimit\": -1, \"tests\": []}",
    );
    let before = listing(&sandbox);
    let names = ["tour1152", "../outside", "1792", "Maze", "fn", "std", "search_core", "jury"]
        .map(|name| sandbox.xtask(&["new", name]).failed());
    let files =
        ["cut.json", "limit.json"].map(|file| sandbox.xtask(&["new", "fine", "--from", file]).failed());
    insta::assert_snapshot!(names.concat() + &files.concat());
    assert_eq!(listing(&sandbox), before);
}

/// Starts `new --listen` on a free port, and returns it with its address.
fn listen(sandbox: &Sandbox) -> (Child, String) {
    let mut child = sandbox
        .command(&["new", "posted", "--listen", "--port", "0"])
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let note = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address =
        note.split(' ').find(|word| word.starts_with("127.0.0.1:")).unwrap().trim_end_matches('.').to_owned();
    (child, address)
}

fn post(address: &str, origin: &str, length: usize, body: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(
        stream,
        "POST / HTTP/1.1\r\nOrigin: {origin}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    )
    .unwrap();
    // A refusal may come as a closed connection.
    let _ = stream.read_to_string(&mut response);
    response
}

#[test]
fn listening_takes_the_extensions_post_and_no_web_pages() {
    let (sandbox, body) = (Sandbox::with(&["tour1152"]), statement());
    let (mut child, address) = listen(&sandbox);
    assert!(post(&address, "https://example.com", body.len(), &body).starts_with("HTTP/1.1 403"));
    assert!(post(&address, "chrome-extension://companion", body.len(), &body).starts_with("HTTP/1.1 200"));
    assert!(child.wait().unwrap().success());
    assert_eq!(sandbox.read("problems/posted/cases/sample2.out"), "8\n");
}

#[test]
fn listening_refuses_a_huge_post() {
    let sandbox = Sandbox::with(&["tour1152"]);
    let (child, address) = listen(&sandbox);
    post(&address, "chrome-extension://companion", 1 << 30, "{");
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stderr)
            .unwrap()
            .contains("more than 8388608 bytes")
    );
    assert!(!sandbox.path("problems/posted").exists());
}
