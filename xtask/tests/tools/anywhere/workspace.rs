//! A workspace of the user's own.

use std::fs;
use std::process::Command;

use walkdir::WalkDir;

use super::{files_in, judge};
use crate::sandbox::{Sandbox, copy, root, run};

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

#[test]
fn folders_of_the_user_s_own_do_no_harm() {
    let folder = Sandbox::empty();
    folder.write("problems/1818/mine.cpp", "");
    judge(&folder, &["new", "Bad"]).failed();
    assert_eq!(files_in(&folder), "problems");
    judge(&folder, &["new", "b"]).ok();
    fs::remove_dir_all(folder.path("problems/b")).unwrap();
    folder.write("Cargo.lock", "version = 4\n[[package]]\nname = 'b'\nversion = '0.1.0'");
    judge(&folder, &["new", "b"]).ok();
    let both = judge(&folder, &["check", "b", "1792"]).ok();
    assert!(both.starts_with("b (limits") && both.contains("\nmaze1792 (limits"), "{both}");
}

#[test]
fn new_leaves_another_cargo_project_as_it_is() {
    let package = "[package]\nname = 'other'\nedition = '2021'";
    for manifest in [package, &format!("[workspace]\n{package}"), "[workspace]\nmembers = ['problems/*']"] {
        let folder = Sandbox::empty();
        folder.unpack(&format!("=== Cargo.toml\n{manifest}\n=== src/main.rs\n\n=== problems/notes.txt\n"));
        judge(&folder, &["new", "a"]).failed();
        assert_eq!(WalkDir::new(folder.path("")).min_depth(1).into_iter().count(), 5, "{manifest}");
    }
}

#[test]
fn a_write_that_fails_leaves_nothing() {
    let folder = Sandbox::empty();
    let with_small_files = |arguments: &str| {
        let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {arguments}");
        run(
            Command::new("sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_cargo-judge")])
                .current_dir(folder.path("")),
            b"",
        )
    };
    assert!(with_small_files("new a").failed().contains("cannot create"));
    assert_eq!(files_in(&folder), "");
}

#[test]
fn update_renews_the_library_and_keeps_the_user_s_changes() {
    const LIBRARY: &str = "crates/search-core/src/lib.rs";
    let folder = Sandbox::empty();
    judge(&folder, &["new", "a"]).ok();
    let current = folder.read(LIBRARY);
    folder.write(LIBRARY, format!("{current}// mine"));
    assert!(judge(&folder, &["update"]).ok().contains("up to date"));

    // As an older tool left it.
    fs::remove_file(folder.path("crates/search-core/.as-shipped")).unwrap();
    folder.replace("Cargo.toml", "problems/*/src/..", "problems/*");
    assert!(judge(&folder, &["new", "b"]).stderr.contains("Run `cargo judge update`"));
    folder.write("problems/1818/mine.cpp", "");
    assert!(judge(&folder, &["update"]).ok().contains("old-search-core-1"));
    assert!(
        folder.read(LIBRARY) == current && folder.read("old-search-core-1/src/lib.rs").ends_with("// mine")
    );
    assert!(!judge(&folder, &["new", "c"]).stderr.contains("update"));

    fs::remove_dir_all(folder.path("crates")).unwrap();
    judge(&folder, &["new", "d"]).ok();
    assert_eq!(folder.read(LIBRARY), current);
}

#[test]
fn a_copy_of_a_shipped_problem_keeps_its_checker() {
    let folder = Sandbox::empty();
    judge(&folder, &["new", "fifteen"]).ok();
    copy(&root().join("problems/chains1443"), &folder.path("problems/chains1443"));
    folder.unpack("=== five.in\n5\n0\n=== five.out\n1 2 3 5");
    judge(&folder, &["check", "chains1443", "--cases", "five.in", "--command", "echo 1 2 4 5"]).ok();
    assert!(judge(&folder, &["stress", "fifteen", "--command", "true"]).failed().contains("has no jury"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_cache_that_has_lost_its_files_is_filled_again() {
    let folder = Sandbox::empty();
    for _ in 0..2 {
        let mut check = folder.command(&["check", "1818", "--command", "true"]);
        assert!(run(check.env("XDG_CACHE_HOME", folder.path("")), b"").failed().contains("WA"));
        WalkDir::new(folder.path(""))
            .into_iter()
            .flatten()
            .for_each(|entry| drop(fs::remove_file(entry.path())));
    }
}

#[test]
fn bundle_shows_a_judge_s_rule_once() {
    let folder = Sandbox::empty();
    for name in ["a", "b"] {
        judge(&folder, &["new", name, "--from", "luogu"]).ok();
    }
    assert_eq!(judge(&folder, &["bundle"]).stderr.matches("Luogu punishes").count(), 1);
}

#[test]
fn one_s_own_problem_has_the_number_in_its_address() {
    let folder = Sandbox::empty();
    judge(&folder, &["new", "eight", "--from", "https://www.luogu.com.cn/problem/P1379"]).ok();
    assert!(judge(&folder, &["check", "P1379", "--command", "echo 3"]).ok().starts_with("eight "));
}
