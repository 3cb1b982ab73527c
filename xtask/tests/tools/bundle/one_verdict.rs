//! `check` judges the form that `bundle` says to submit.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::os::unix::fs::PermissionsExt;

use super::judges::sandbox;
use crate::sandbox::run;

const C: &str = "c = { menu = \"G++\", compiler = \"9\" }\n";
const OLD_RUST: &str = "rust = { menu = \"Rust\", compiler = \"old\", oldest = \"1.42\" }\n";
const TOO_NEW: &str = "fn main() { println!(\"{}\", 1u8.abs_diff(2)) }";

#[test]
fn what_only_the_c_form_can_hold_passes() {
    let sandbox = sandbox(&[C, OLD_RUST].concat(), TOO_NEW);
    sandbox.xtask(&["check", "one"]).ok();
    assert!(sandbox.path("target/bundle/one.c").exists());
    assert!(sandbox.xtask(&["check", "one", "--lang", "rust"]).failed().contains("CE"));
}

#[test]
fn a_c_form_that_is_too_large_is_a_compile_error_where_there_is_no_rust() {
    let report = sandbox(&format!("size-limit = 500\n{C}"), TOO_NEW).xtask(&["check", "one"]).failed();
    assert!(report.contains("CE") && report.contains("Own takes at most 500"), "{report}");
}

#[test]
fn a_c_form_that_cannot_run_here_is_made_and_named() {
    assert_passes_without_running_c(TOO_NEW);
}

#[test]
fn what_runs_in_place_of_a_c_form_takes_the_same_branches() {
    assert_passes_without_running_c("fn main() { println!(\"{}\", cfg!(ONLINE_JUDGE) as u8) }");
}

fn assert_passes_without_running_c(main: &str) {
    let sandbox = sandbox(&[C, OLD_RUST].concat(), main);
    // This `cc` still links for rustc, but compiles no C.
    let cc = which::which("cc").unwrap();
    sandbox.write(
        "bin/cc",
        format!("#!/bin/sh\ncase \"$*\" in *bundle.c\\ *) exit 1;; esac\nexec {cc:?} \"$@\"\n"),
    );
    std::fs::set_permissions(sandbox.path("bin/cc"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    let ran = run(sandbox.command(&["check", "one"]).env("PATH", path), b"");
    assert!(ran.stderr.lines().count() == 1 && ran.stderr.contains("not target/bundle/one.c"), "{ran:?}");
    ran.ok();
    assert!(sandbox.path("target/bundle/one.c").exists());
}
