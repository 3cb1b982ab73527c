//! The problems, found by their folders, and their binaries as `cargo run` builds them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use bstr::ByteVec;
use cargo_metadata::{MetadataCommand, Package};
use itertools::Itertools;
use jury::{Jury, Ruling};
use serde_json::Value;

use crate::sandbox::{Ran, Sandbox, root, run, xtask};

pub static PACKAGES: LazyLock<Vec<Package>> = LazyLock::new(|| {
    let mut packages = MetadataCommand::new().no_deps().current_dir(root()).exec().unwrap().packages;
    packages.retain(|package| package.manifest_path.starts_with(root().join("problems")));
    packages.retain(|package| package.targets.iter().any(|target| target.is_bin()));
    packages.sort_by_key(|package| package.name.clone());
    packages
});

fn package(name: &str) -> &'static Package {
    PACKAGES.iter().find(|package| package.name == name).unwrap()
}

pub fn setting(name: &str, key: &str) -> &'static Value {
    &package(name).metadata["judge"][key]
}

pub fn file(name: &str, path: &str) -> PathBuf {
    package(name).manifest_path.with_file_name(path).into()
}

/// The problems that the project answers for. A user's own are asked only to pass their cases.
pub fn shipped() -> Vec<&'static str> {
    let is_shipped = |name: &&str| file(name, "errors.txt").exists();
    PACKAGES.iter().map(|package| package.name.as_str()).filter(is_shipped).collect()
}

pub fn jury_of(name: &str) -> Option<&'static Jury> {
    jury::find(setting(name, "jury").as_str().unwrap_or(name))
}

/// The inputs of a problem's `errors.txt`: one a line, with `/` for the end of a line and Rust's escapes.
pub fn faults(name: &str) -> Vec<Vec<u8>> {
    let listing = fs::read_to_string(file(name, "errors.txt")).unwrap();
    listing.lines().map(|line| Vec::unescape_bytes(line.replace('/', "\n"))).collect()
}

pub fn program(name: &str) -> Command {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        let packages = shipped().into_iter().map(|name| format!("--package={name}"));
        run(Command::new(env!("CARGO")).arg("build").args(packages).current_dir(root()), b"").ok();
        PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug")
    });
    Command::new(BUILT.join(name))
}

pub fn solve(name: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut program(name), input.as_ref())
}

/// Compares with `problems/NAME/snapshots/KIND.snap`.
pub fn assert_snapshot(name: &str, kind: &str, text: &str) {
    insta::with_settings!(
        { snapshot_path => file(name, "snapshots"), prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(kind, text) }
    );
}

#[track_caller]
pub fn assert_right(name: &str, input: &str, output: &str) {
    let jury = jury_of(name).unwrap();
    // Only the tool can apply a manifest's own rule, and it runs the program again for that.
    if !setting(name, "checker").is_null() || !setting(name, "tolerance").is_null() {
        let (folder, program) = (Sandbox::empty(), program(name));
        folder.write("case.in", input);
        folder.write("case.out", jury.solve(input).unwrap());
        let (cases, program) = (folder.path(""), program.get_program().to_str().unwrap());
        xtask(&["check", name, "--cases", cases.to_str().unwrap(), "--command", program]).ok();
        return;
    }
    let trimmed = |text: &str| text.trim_end().lines().map(str::trim_end).join("\n");
    match jury.checker() {
        Some(check) => assert_eq!(check(input, output).unwrap(), Ruling::Accepted, "{name} on\n{input}"),
        None => assert_eq!(trimmed(output), trimmed(&jury.solve(input).unwrap()), "{name} on\n{input}"),
    }
}

/// `check` decides, so a manifest's `checker` and `tolerance` count.
#[test]
fn every_problem_passes_its_cases() {
    let can_be_judged = |name: &&str| setting(name, "io").is_null() && file(name, "cases/sample.in").exists();
    let names = PACKAGES.iter().map(|package| package.name.as_str()).filter(can_be_judged);
    xtask(&["check"].into_iter().chain(names).collect_vec()).ok();
}

/// The expected file, or the checker, is the truth. The snapshot only pins the exact bytes.
#[test]
fn samples() {
    for name in shipped() {
        let input = fs::read_to_string(file(name, "cases/sample.in")).unwrap();
        let output = solve(name, &input).ok();
        assert_right(name, &input, &output);
        let ends_shown = |text: &str| text.replace('\n', "$\n");
        assert_snapshot(
            name,
            "sample",
            &format!("input:\n{}output:\n{}", ends_shown(&input), ends_shown(&output)),
        );
    }
}

/// These are debug builds, so an overflow fails too.
#[test]
fn every_problem_agrees_with_its_jury() {
    for name in shipped() {
        let sizes = (0..60).map(|turn| 1 + turn / 2).chain([40, 50, 70, jury::FULL_SIZE]);
        let inputs = sizes.zip(0..).map(|(size, seed)| jury_of(name).unwrap().generate(seed, size));
        for input in inputs.unique() {
            let Ran { code, stdout, stderr } = solve(name, &input);
            assert_eq!((code, stderr.as_str()), (Some(0), ""), "{name} on\n{input}");
            assert_right(name, &input, &stdout);
        }
    }
}

/// The checker takes any tie, but a judge may compare with the book's data.
#[test]
fn of_tied_egyptian_fractions_the_first_in_dictionary_order_is_printed() {
    assert_eq!(solve("egypt10022", "59 211").ok(), "4 36 633 3798\n");
    assert_eq!(solve("egypt10022", "523 547").ok(), "2 3 9 90 2735 4923\n");
    assert_eq!(solve("egypt10022", "997 999").ok(), "2 3 7 108 140 185\n");
}
