//! No result outlives what it was made from.

use itertools::Itertools;

use super::judges::sandbox;
use crate::sandbox::run;

const RUST: &str = "rust = { menu = \"Rust\", compiler = \"any\" }";
const ONE: &str = "fn main() { println!(\"1\") }";

#[test]
fn no_older_file_is_left_whatever_comes_of_a_run() {
    let sandbox = sandbox(RUST, ONE);
    sandbox.unpack(
        "=== problems/two/Cargo.toml\n[package]\nname = \"two\"\n=== problems/two/src/main.rs\nfn main() {}",
    );
    let left_by = |arguments: &[&str], code| {
        let files = ["one.c", "one.32.c", "one.rs"];
        files.iter().for_each(|name| sandbox.write(&format!("target/bundle/{name}"), "older"));
        assert_eq!(sandbox.xtask(arguments).code, Some(code));
        let left = std::fs::read_dir(sandbox.path("target/bundle")).unwrap().flatten();
        let left = left.inspect(|file| assert_ne!(std::fs::read(file.path()).unwrap(), b"older"));
        left.map(|file| file.file_name().into_string().unwrap()).sorted().join(" ")
    };
    assert_eq!(left_by(&["bundle", "--lang", "rust"], 0), "one.rs two.rs");
    sandbox.write("problems/one/src/main.rs", "fn main() { 1 }");
    assert_eq!(left_by(&["bundle"], 1), "two.rs");
    sandbox.write("problems/one/src/main.rs", ONE);
    sandbox.replace("problems/one/Cargo.toml", "site", "sight");
    assert_eq!(left_by(&["bundle"], 1), "two.rs");
    assert_eq!(left_by(&["bundle", "mistyped"], 1), "two.rs");
    sandbox.replace("Cargo.toml", "menu", "menue");
    assert_eq!(left_by(&["bundle"], 1), "");
}

#[test]
fn another_problem_s_file_stays_for_as_long_as_it_is_true() {
    let sandbox = sandbox(RUST, ONE);
    sandbox.unpack(
        "=== problems/two/Cargo.toml\n[package]\nname = \"two\"\n=== problems/two/src/main.rs\nfn main() {}",
    );
    sandbox.xtask(&["bundle"]).ok();
    sandbox.xtask(&["bundle", "one"]).ok();
    assert!(sandbox.path("target/bundle/two.rs").exists());
    sandbox.write("problems/two/src/main.rs", ONE);
    sandbox.xtask(&["bundle", "one"]).ok();
    assert!(!sandbox.path("target/bundle/two.rs").exists());
}

#[test]
fn check_judges_the_source_as_it_is_now() {
    let sandbox = sandbox(RUST, "mod a; fn main() { println!(\"{}\", a::N) }");
    let (file, check) = ("problems/one/src/a.rs", || sandbox.xtask(&["check", "one"]));
    sandbox.write(file, "pub const N: u8 = 1;");
    check().ok();
    let saved = sandbox.path(file).metadata().unwrap().modified().unwrap();
    sandbox.write(file, "pub const N: u8 = 2;");
    std::fs::File::options().write(true).open(sandbox.path(file)).unwrap().set_modified(saved).unwrap();
    assert!(check().failed().contains("WA"));
    sandbox.write("problems/one/src/a/mod.rs", "pub const N: u8 = 1;");
    assert!(check().failed().contains("has two files"));
}

#[test]
fn code_that_was_dead_before_an_edit_comes_back() {
    let sandbox = sandbox(RUST, ONE);
    let library = "pub struct N(pub u8); impl From<u8> for N { fn from(n: u8) -> N { N(n) } }
                   impl N { pub fn from(n: u8) -> N { N(n % 7) } }";
    sandbox.write("problems/one/src/lib.rs", library);
    let with = |call: &str| {
        sandbox.write("problems/one/src/main.rs", format!("fn main() {{ println!(\"{{}}\", {call}.0) }}"));
        sandbox.xtask(&["check", "one"]).ok();
    };
    with("<one::N as From<u8>>::from(1)");
    with("one::N::from(8)");
}

#[test]
fn option_env_follows_the_environment() {
    let sandbox = sandbox(RUST, "fn main() { println!(\"{}\", option_env!(\"LOCAL\").unwrap_or(\"1\")) }");
    sandbox.xtask(&["check"]).ok();
    let report = run(sandbox.command(&["check"]).env("LOCAL", "2"), b"").failed();
    assert!(
        report.contains("WA") && report.contains("finds LOCAL here, but will not on a judge"),
        "{report}"
    );
    sandbox.xtask(&["check"]).ok();
}

#[test]
#[cfg(unix)]
fn a_change_behind_a_wrapper_of_the_compiler_shows() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = sandbox(RUST, "fn main() { println!(\"{}\", if cfg!(debug_assertions) { 2 } else { 1 }) }");
    sandbox.write(
        "wrapper",
        format!("#!/bin/sh\nexec rustc \"$@\" $(cat '{}')\n", sandbox.path("flags").display()),
    );
    std::fs::set_permissions(sandbox.path("wrapper"), PermissionsExt::from_mode(0o755)).unwrap();
    sandbox.write("flags", "");
    sandbox.xtask(&["check", "--rustc", "./wrapper"]).ok();
    sandbox.write("flags", "-Cdebug-assertions=on");
    assert!(sandbox.xtask(&["check", "--rustc", "./wrapper"]).failed().contains("WA"));
}

#[test]
fn the_file_on_disk_is_the_one_that_check_judged() {
    let sandbox = sandbox(RUST, "fn main() { println!(\"2\") }");
    sandbox.xtask(&["bundle"]).ok();
    sandbox.write("target/bundle/notes.txt", "the user's own");
    sandbox.write("problems/one/src/main.rs", ONE);
    let ran = sandbox.xtask(&["check", "one"]);
    assert!(ran.stderr.contains("one.rs: submit to Own as Rust"), "{}", ran.stderr);
    ran.ok();
    let file = sandbox.read("target/bundle/one.rs");
    assert!(file.contains(ONE) && file.lines().count() < 100, "{file}");

    sandbox.write("problems/one/src/main.rs", "fn main() { 1 }");
    assert!(sandbox.xtask(&["check", "one"]).failed().contains("CE"));
    assert!(
        !sandbox.path("target/bundle/one.rs").exists() && sandbox.path("target/bundle/notes.txt").exists()
    );
}

#[test]
#[cfg(unix)]
fn a_fault_of_the_machine_is_no_compile_error() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = sandbox(RUST, ONE);
    let full =
        r#"{"message":"failed to write: No space left on device","level":"error","spans":[],"children":[]}"#;
    let script =
        format!("#!/bin/sh\ncase \"$*\" in *-O*) echo '{full}' >&2; exit 1;; esac\nexec rustc \"$@\"\n");
    sandbox.write("rustc", script);
    std::fs::set_permissions(sandbox.path("rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let report = run(sandbox.command(&["check"]).env("RUSTC", sandbox.path("rustc")), b"").failed();
    assert!(report.contains("failed: 1 FAIL") && report.contains("No space left"), "{report}");

    sandbox.write("target/bundle", "a file where the folder belongs");
    assert!(sandbox.xtask(&["check"]).failed().contains("failed: 1 FAIL"));
}
