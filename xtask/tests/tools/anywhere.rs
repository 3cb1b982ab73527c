//! The installed tool, `cargo judge`, in folders that are no clone.
#![cfg(unix)]

mod judges;
mod names;
mod workspace;

use std::process::Command;

use itertools::Itertools;

use crate::sandbox::{Ran, Sandbox, run};

pub fn judge(folder: &Sandbox, arguments: &[&str]) -> Ran {
    run(folder.command(arguments).env_remove("CARGO_TARGET_DIR"), b"")
}

/// The arguments of a report's `replay` command.
pub fn replay_of(report: &str) -> Vec<&str> {
    report.split_once("replay: cargo judge ").unwrap().1.lines().next().unwrap().split(' ').collect()
}

pub fn files_in(folder: &Sandbox) -> String {
    let files = std::fs::read_dir(folder.path("")).unwrap().flatten();
    files.map(|file| file.file_name().into_string().unwrap()).sorted().join(" ")
}

/// For 666, 放苹果. `MOST` is the size of its table, and the statement needs 11.
const APPLES_IN_CPP: &str = r#"#include <cstdio>
int ways[11][MOST];
int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    for (int plates = 1; plates <= 10; plates++) {
        ways[0][plates] = 1;
        for (int apples = 1; apples <= 10; apples++)
            ways[apples][plates] = ways[apples][plates - 1] + (apples >= plates ? ways[apples - plates][plates] : 0);
    }
    int cases, apples, plates;
    for (scanf("%d", &cases); cases--;) scanf("%d %d", &apples, &plates), printf("%d\n", ways[apples][plates]);
}"#;

const APPLES_IN_PYTHON: &str =
    "ways = lambda m, n: 1 if m == 0 else 0 if m < 0 or n == 0 else ways(m, n - 1) + ways(m - n, n)
for _ in range(int(input())): print(ways(*map(int, input().split())))";

const APPLES_IN_RUST: &str = "fn ways(m: i32, n: i32) -> i32 { if m == 0 { 1 } else if m < 0 || n == 0 { 0 } else { ways(m, n - 1) + ways(m - n, n) } }
fn main() { for line in std::io::stdin().lines().skip(1) {
    let line = line.unwrap(); let (m, n) = line.split_once(' ').unwrap();
    println!(\"{}\", ways(m.parse().unwrap(), n.trim().parse().unwrap())) } }";

#[test]
fn a_right_source_passes_in_each_language_and_nothing_is_left() {
    let (folder, cpp) = (Sandbox::empty(), APPLES_IN_CPP.replace("MOST", "11"));
    let c = cpp.replace("cstdio", "stdio.h");
    for (file, source) in
        [("a b.cpp", &*cpp), ("a.c", &c), ("a.py", APPLES_IN_PYTHON), ("a.rs", APPLES_IN_RUST)]
    {
        folder.write(file, source);
        let ran = judge(&folder, &["check", "666", file]);
        assert!(
            ran.stderr.contains("the statement does not allow") && !ran.stdout.contains("beyond"),
            "{ran:?}"
        );
        assert!(ran.ok().contains(if file == "a.py" { "10000 ms" } else { " 1000 ms" }));
        judge(&folder, &["stress", "666", file, "--count", "10"]).ok();
    }
    assert!(judge(&folder, &["check", "666", "a.py", "--time-limit", "5000"]).ok().contains("5000 ms"));
    assert!(judge(&folder, &["bench", "666", "a.c", "--runs", "1"]).ok().contains("at the limits"));
    assert_eq!(files_in(&folder), "a b.cpp a.c a.py a.rs");
}

#[test]
fn a_finding_is_saved_beside_the_source_with_the_line_at_fault() {
    let folder = Sandbox::empty();
    folder.write(
        "work/mine.cpp",
        APPLES_IN_CPP.replace("MOST", "11").replace("\", ways[apples]", "\", ways[apples << 24]"),
    );
    let report = judge(&folder, &["stress", "放苹果", "work/mine.cpp"]).failed();
    assert!(report.contains("stops at mine.cpp:13") && report.contains("out of bounds"), "{report}");
    assert!(report.contains("saved as work/stress-1.in"), "{report}");
    judge(&folder, &replay_of(&report)).failed();
    assert_eq!(files_in(&folder), "work");
}

#[test]
fn a_compiler_s_errors_are_shown() {
    let folder = Sandbox::empty();
    for (file, source, error) in
        [("a.cpp", "int main() { oops; }", "a.cpp:1"), ("a.py", "print(", "SyntaxError")]
    {
        folder.write(file, source);
        let report = judge(&folder, &["check", "666", file]).failed();
        assert!(report.contains("CE") && report.contains(error), "{report}");
    }
    assert!(judge(&folder, &["stress", "666", "b.cpp"]).failed().contains("there is no file b.cpp"));
}

#[test]
fn a_leftover_freopen_gets_a_hint_and_leaves_no_file() {
    let folder = Sandbox::empty();
    folder.write(
        "a.cpp",
        "#include <cstdio>\nint main() { freopen(\"out.txt\", \"w\", stdout); puts(\"8\"); }",
    );
    run(Command::new("g++").args(["-w", "a.cpp"]).current_dir(folder.path("")), b"").ok();
    for program in [&["a.cpp"][..], &["--command", "./a.out"]] {
        assert!(judge(&folder, &[&["check", "666"], program].concat()).failed().contains("calls `freopen`"));
    }
    assert_eq!(files_in(&folder), "a.cpp a.out");
}
