//! A file is compiled as its judge would compile it.

use std::env;

use super::judge;
use crate::sandbox::{Ran, Sandbox, run};

const WITH_GCD: &str =
    "#include <cstdio>\n#include <numeric>\nint main() { printf(\"%d\", std::gcd(3, 6)); }";
const WITH_SIZE: &str =
    "#include <iostream>\nusing namespace std;\nint size = 3;\nint main() { cout << size; }";

/// A file, and a case whose answer is 3.
fn with(file: &str, source: &str) -> Sandbox {
    let folder = Sandbox::empty();
    folder.unpack(&format!("=== 1.in\n\n=== 1.out\n3\n=== {file}\n{source}"));
    folder
}

fn check(source: &str, site: &str) -> Ran {
    judge(&with("a.cpp", source), &["check", "a.cpp", "--judge", site])
}

#[test]
fn a_fixed_standard_is_the_only_one() {
    check(WITH_GCD, "openjudge").ok();
    assert!(check(WITH_SIZE, "bailian").failed().contains("CE"));
}

#[test]
fn where_the_student_picks_the_standard_they_are_told_which() {
    assert_eq!(check(WITH_SIZE, "luogu").stderr, "");
    let ran = check(WITH_GCD, "luogu");
    assert!(ran.stderr.contains("Pick C++17 in the menu of Luogu") && ran.code == Some(0), "{ran:?}");
}

#[test]
fn only_the_judge_s_own_macros_are_defined() {
    let source = "#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"out\", \"w\", stdout);\n#endif\nputs(\"3\"); }";
    check(source, "luogu").ok();
    for site in ["hydro", "kattis"] {
        assert!(check(source, site).failed().contains("calls `freopen`"));
    }
}

#[test]
fn a_compiler_as_old_as_dev_cpp_s_gets_the_nearest_standard() {
    let in_cpp = "#include <cstdio>\nint main() { int all[] = {3}; for (auto x : all) printf(\"%d\", x); }";
    let in_c = "#include <stdio.h>\nint main() { for (int i = 3; i < 4; i++) printf(\"%d\", i); }";
    for (file, source, compiler, default) in [("a.cpp", in_cpp, "g++", "c++98"), ("a.c", in_c, "gcc", "c90")]
    {
        let folder = with(file, source);
        let refusal = r#"case "$*" in *++17* | *++1z* | *++2*) exit 1 ;; esac"#;
        let real = which::which(compiler).unwrap();
        folder.script(
            &format!("bin/{compiler}"),
            &format!("{refusal}\nexec {} -std={default} \"$@\"", real.display()),
        );
        let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
        for site in ["openjudge", "luogu", "ybt"] {
            let ran = run(folder.command(&["check", file, "--judge", site]).env("PATH", &path), b"");
            let is_told = ran.stderr.contains("compiles C++17") && ran.stderr.contains("gnu++14");
            assert_eq!(is_told, (file, site) == ("a.cpp", "openjudge"), "{ran:?}");
            ran.ok();
        }
    }
}
