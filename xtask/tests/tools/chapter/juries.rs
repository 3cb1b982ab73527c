//! How the tools find a problem's jury, and when they build it.

use std::fs;

use crate::sandbox::Sandbox;

/// It spares a bundle where the output does not matter.
const ANY_PROGRAM: &str = "cargo --version";
const BROKEN: &str = "pub const JURY: Jury = Jury::single(";

#[test]
fn a_jury_is_found_by_the_problems_name_or_by_its_key() {
    let sandbox = Sandbox::with_new_problem();
    let stress = || {
        sandbox.xtask(&["stress", "sum", "--count", "1", "--size", "1", "--command", ANY_PROGRAM]).failed()
    };
    assert!(
        stress().replace('\\', "/").contains("sum has no jury. Write crates/jury/src/problems/sum.rs, or")
    );

    sandbox.set("sum", r#"jury = "cow2971""#);
    assert!(stress().contains("WA with seed 1 "));
    sandbox.replace("problems/sum/Cargo.toml", "cow2971", "../lib");
    assert!(stress().contains("`jury` must be one of apples666, "));
}

#[test]
fn check_builds_no_jury_that_has_no_checker() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("crates/jury/src/problems/sum.rs", BROKEN);
    sandbox.xtask(&["check", "sum"]).ok();
    assert!(!sandbox.path("target/debug").exists());
}

#[test]
fn an_edited_checker_is_never_passed_over_nor_taken_from_an_older_build() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("crates/jury/src/problems/sum.rs", "pub use super::problem0::JURY;");
    // This makes the build fail at once.
    fs::remove_file(sandbox.path("crates/jury/build.rs")).unwrap();
    fs::remove_file(sandbox.path("crates/jury/src/lib.rs")).unwrap();
    sandbox.write("crates/jury/Cargo.toml", "[package]\nname = 'jury'\nedition = '2024'\n");
    for name in ["sum", "tour1152"] {
        assert!(
            sandbox
                .xtask(&["check", name, "--command", ANY_PROGRAM])
                .failed()
                .contains("the juries do not compile")
        );
    }
}
