//! `new`, from nothing, from an address and from a file.

use std::fs;

use serde_json::json;

use super::problems::{echo, verdicts};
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
fn a_new_problem_bundles_and_checks_at_once() {
    let sandbox = echo("");
    sandbox.xtask(&["new", "sum"]).ok();
    assert!(sandbox.xtask(&["bundle", "sum"]).ok().contains("sum.rs"));
    assert!(sandbox.xtask(&["check", "sum"]).ok().ends_with("passed: 1 AC\n"));
}

#[test]
fn a_statement_fills_in_the_manifest_and_the_cases() {
    let sandbox = echo("");
    sandbox.write("page.json", format!("\u{feff}{}", statement()));
    let said = sandbox.xtask(&["new", "plus", "--from", "page.json"]).ok();
    insta::assert_snapshot!(said + &sandbox.read("problems/plus/Cargo.toml"));
    assert!(sandbox.xtask(&["check", "plus"]).ok().ends_with("passed: 2 AC\n"));
}

#[test]
fn whatever_a_statement_holds_stays_text() {
    let sandbox = echo("");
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
    let sandbox = echo("");
    sandbox.unpack(
        "=== cut.json\n{\"name\": \"A\", \"tests\": [\n=== limit.json\n{\"timeLimit\": -1, \"tests\": []}",
    );
    let before = listing(&sandbox);
    let names =
        ["echo", "../outside", "1792", "Maze", "fn", "std", "search_core", "syn", "com1", "http://a.cn/1"]
            .map(|name| sandbox.xtask(&["new", name]).failed());
    let files =
        ["cut.json", "limit.json"].map(|file| sandbox.xtask(&["new", "fine", "--from", file]).failed());
    insta::assert_snapshot!(names.concat() + &files.concat());
    assert_eq!(listing(&sandbox), before);
}

#[test]
fn a_url_or_a_site_sets_the_judge_and_its_rust() {
    let sandbox = echo("");
    let sources: [(&str, &[&str]); 10] = [
        ("http://noi.openjudge.cn/ch0205/1700/", &[r#"site = "openjudge""#, r#"rust-version = "1.41""#]),
        ("http://CS101.openjudge.cn:80/练习?a=1#b", &[r#"site = "openjudge-group""#]),
        ("bailian.openjudge.cn/practice/1/ ", &[r#"site = "bailian""#]),
        ("https://www.luogu.com.cn/problem/P1001", &[r#"site = "luogu""#, r#"edition = "2024""#]),
        ("hydro", &[r#"site = "hydro""#, r#"edition = "2018""#]),
        ("https://atcoder.jp/contests/abc001/tasks/abc001_1", &[r#"edition = "2024""#]),
        ("https://codeforces.com/problemset/problem/1/A", &[r#"edition = "2024""#]),
        ("https://loj.ac/p/1", &[r#"site = "loj""#, r#"edition = "2021""#]),
        ("https://open.kattis.com/problems/hello", &[r#"site = "kattis""#, r#"edition = "2021""#]),
        ("ybt.ssoier.cn:8088/problem_show.php?pid=1215", &[r#"site = "ybt""#]),
    ];
    for (number, (source, lines)) in sources.into_iter().enumerate() {
        sandbox.xtask(&["new", &format!("p{number}"), "--from", source]).ok();
        let manifest = sandbox.read(&format!("problems/p{number}/Cargo.toml"));
        assert!(lines.iter().all(|line| manifest.contains(line)), "{source}: {manifest}");
    }
    assert_eq!(verdicts(&sandbox, &["p3"]), "AC sample");

    let unknown = sandbox.xtask(&["new", "far", "--from", "https://judge.example/noi.openjudge.cn"]);
    assert!(unknown.stderr.contains("no judge is known at judge.example"), "{unknown:?}");
    assert!(!sandbox.read("problems/far/Cargo.toml").contains("site"));
    assert!(sandbox.xtask(&["new", "lost", "--from", "page.json"]).failed().contains("is no file"));
}

#[test]
fn a_judge_that_takes_no_form_gets_the_reason_and_a_way_out() {
    let sandbox = echo("");
    let sources = ["http://poj.org/problem?id=1979", "acm.hdu.edu.cn/showproblem.php?pid=1312", "poj"];
    for (number, source) in sources.into_iter().enumerate() {
        let said = sandbox.xtask(&["new", &format!("p{number}"), "--from", source]).stderr;
        assert!(said.contains("MinGW on Windows") && said.contains(r#"site = "bailian""#), "{said}");
    }
}

#[test]
fn a_limit_of_zero_is_the_default_and_a_pages_spaces_are_spaces() {
    let sandbox = echo("");
    let tests = [json!({"input": "1\u{a0}2\n", "output": "3\n"})];
    sandbox.write("page.json", json!({"timeLimit": 0, "memoryLimit": 0, "tests": tests}).to_string());
    sandbox.xtask(&["new", "zero", "--from", "page.json"]).ok();
    assert!(
        sandbox.read("problems/zero/Cargo.toml").contains("time-limit-ms = 1000\nmemory-limit-mb = 256\n")
    );
    assert_eq!(sandbox.read("problems/zero/cases/sample.in"), "1 2\n");
}

#[test]
fn what_cannot_be_judged_here_is_said_so_and_never_passes() {
    let sandbox = echo("");
    let file = json!({"type": "file", "fileName": "a.txt"});
    for (key, value) in [("interactive", json!(true)), ("input", file.clone()), ("output", file)] {
        sandbox.write("page.json", json!({key: value, "tests": [{"input": "1", "output": "1"}]}).to_string());
        let made = sandbox.xtask(&["new", key, "--from", "page.json"]);
        assert!(made.stderr.contains("are not judged here"), "{made:?}");
        assert_eq!(verdicts(&sandbox, &[key, "--command", env!("CARGO")]), "FAIL *");
    }
}
