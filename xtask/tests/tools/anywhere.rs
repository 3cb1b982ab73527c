//! The installed tool, `cargo judge`, in folders that are no clone.
#![cfg(unix)]

use std::process::Command;

use itertools::Itertools;

use crate::sandbox::{Ran, Sandbox, run};

pub fn judge(folder: &Sandbox, arguments: &[&str]) -> Ran {
    run(folder.command(arguments).env_remove("CARGO_TARGET_DIR"), b"")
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
    let replay = report.split_once("replay: cargo judge ").unwrap().1.lines().next().unwrap();
    judge(&folder, &replay.split(' ').collect_vec()).failed();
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

#[test]
fn a_problem_has_every_name_that_its_users_know() {
    let folder = Sandbox::empty();
    let found = |name: &str| judge(&folder, &["check", name, "--command", "true"]).failed();
    let of_redblack = [
        "1818",
        "红与黑",
        "http://noi.openjudge.cn/ch0205/1818/",
        "poj.org/problem?id=1979",
        "http://bailian.openjudge.cn/practice/1979/",
        "POJ 1979",
        "1979",
        "一本通1216",
        "http://ybt.ssoier.cn:8088/problem_show.php?pid=1216",
    ];
    for name in of_redblack {
        assert!(found(name).starts_with("redblack1818 "), "{name}");
    }
    assert!(found("lake counting").starts_with("lakes1388 "));
    assert!(found("1253").contains("could be any of: cow2971 (抓住那头牛), dungeon1253 (Dungeon Master)"));
    assert!(found("ybt1253").starts_with("cow2971 "));
    assert!(found("https://www.luogu.com.cn/problem/P1074?contestId=4929").starts_with("target1074 "));
    for other in ["poj1818", "https://www.luogu.com.cn/problem/U1074", "http://noi.openjudge.cn/ch0105/13/"] {
        assert!(found(other).contains("no problem is called"), "{other}");
    }
}

const JURY_OF_SUM: &str = r#"use crate::{Dice, Jury, Reader, Ruling};

pub const JURY: Jury = with_any_sign(Jury::single(generate, solve));

const fn with_any_sign(jury: Jury) -> Jury {
    jury.with_checker(|input, output| {
        let is_right = JURY.solve(input)? == output.replace('-', "");
        Ok(if is_right { Ruling::Accepted } else { Ruling::Wrong("not the sum".to_owned()) })
    })
}

fn generate(dice: &mut Dice) -> String {
    format!("{} {}\n", dice.size(0..=100), dice.size(0..=100))
}

fn solve(input: &mut Reader) -> anyhow::Result<String> {
    let [a, b] = input.numbers()?;
    Ok(format!("{}\n", a + b))
}"#;

#[test]
fn new_starts_a_workspace_and_never_overwrites() {
    let folder = Sandbox::empty();
    folder.write("Cargo.toml", "the user's own");
    assert!(judge(&folder, &["new", "hops"]).failed().contains("Cargo.toml is already here"));
    std::fs::remove_file(folder.path("Cargo.toml")).unwrap();
    judge(&folder, &["new", "Hops"]).failed();
    assert_eq!(files_in(&folder), "");

    folder.write(".gitignore", "mine");
    assert!(judge(&folder, &["new", "hops", "--from", "luogu"]).ok().contains("cargo judge check hops"));
    assert_eq!(folder.read(".gitignore"), "mine");
    judge(&folder, &["check"]).ok();
    // An entry without a name changes only its own keys.
    let manifest = folder.read("Cargo.toml") + "[workspace.metadata.judges.luogu]\nsize-limit = 100\n";
    folder.write("Cargo.toml", manifest);
    assert!(judge(&folder, &["bundle"]).failed().contains("Luogu takes at most 100"));
    assert!(judge(&folder, &["check", "1818", "--command", "true"]).failed().starts_with("redblack1818 "));
}

#[test]
#[ignore = "builds the juries anew"]
fn a_workspace_of_one_s_own_has_both_forms_and_its_own_jury() {
    let folder = Sandbox::empty();
    judge(&folder, &["new", "sum", "--from", "openjudge"]).ok();
    assert!(judge(&folder, &["bundle"]).ok().contains("sum.c "));
    folder.write("crates/jury/src/problems/sum.rs", JURY_OF_SUM);
    folder.replace("problems/sum/src/main.rs", "output.line(", "output.line(-");
    folder.replace("problems/sum/src/main.rs", " + ", " - ");
    judge(&folder, &["stress", "sum", "--count", "50"]).ok();
    folder.replace("problems/sum/src/main.rs", " - ", " * ");
    assert!(judge(&folder, &["stress", "sum"]).failed().contains("not the sum"));
}

#[test]
fn a_library_from_git_or_from_a_path_bundles() {
    let (folder, libraries) = (Sandbox::empty(), Sandbox::empty());
    for (name, number) in [("one", 1), ("two", 2)] {
        libraries.write(
            &format!("{name}/Cargo.toml"),
            format!("[package]\nname = \"{name}\"\nedition = \"2018\""),
        );
        libraries.write(&format!("{name}/src/lib.rs"), format!("pub const N: u8 = {number};"));
    }
    let commit = "git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm one";
    run(Command::new("sh").args(["-c", commit]).current_dir(libraries.path("one")), b"").ok();
    judge(&folder, &["new", "sum", "--from", "bailian"]).ok();
    let (one, two) = (libraries.path("one"), libraries.path("two"));
    let both = format!("one.git = \"file://{}\"\ntwo.path = {two:?}", one.display());
    folder.replace("problems/sum/Cargo.toml", "search-core.workspace = true", &both);
    folder.write("problems/sum/src/main.rs", "fn main() { println!(\"{}\", one::N + two::N) }");
    let check =
        |lang| run(folder.command(&["check", "--lang", lang]).env("CARGO_HOME", folder.path("home")), b"");
    check("rust").ok();
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        check("c").ok();
    }
    libraries.write("two/src/lib.rs", "pub const N: u8 = 3;");
    assert!(check("rust").failed().contains("WA"));
}
