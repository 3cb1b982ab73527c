//! The tool as one file, on a machine that has a C++ compiler and no Rust.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use super::{HELPERS, largest};
use crate::sandbox::run;

#[test]
fn judging_needs_no_rust_and_the_rest_says_that_it_does() {
    let folder = largest();
    fs::create_dir(folder.path("bin")).unwrap();
    for tool in ["g++", "gcc", "as", "ld"] {
        symlink(which::which(tool).unwrap(), folder.path("bin").join(tool)).unwrap();
    }
    symlink(env!("CARGO_BIN_EXE_cargo-judge"), folder.path("judge")).unwrap();
    let judge = |arguments: &[&str]| {
        let mut tool = Command::new("/bin/sh");
        tool.args(["-c", "./judge \"$@\"", "sh"]).args(arguments).current_dir(folder.path("")).env_clear();
        run(tool.env("PATH", folder.path("bin")).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")), b"")
    };
    assert!(
        judge(&[&["stress", "mine.cpp"][..], &HELPERS].concat())
            .failed()
            .contains("replay: ./judge stress mine.cpp")
    );
    assert!(judge(&["--help"]).ok().contains("Usage: ./judge <COMMAND>"));

    let stones = include_str!("../../../../.ci/examples/stones.cpp");
    folder.write("stones.cpp", stones);
    judge(&["check", "6266", "stones.cpp"]).ok();
    judge(&["stress", "6266", "stones.cpp", "--count", "20"]).ok();
    judge(&["bench", "6266", "stones.cpp", "--runs", "1"]).ok();
    for command in [["check", "6266"], ["bundle", "6266"], ["show", "6266"], ["new", "hops"]] {
        assert!(judge(&command).failed().contains("this needs Rust"), "{command:?}");
    }
}
