//! What `stress` does with a finding, and with a user's own generator and reference.
#![cfg(unix)]

use std::fs;

use crate::sandbox::Sandbox;

/// It overflows from a sum of 256 on.
const FAULTY_SUM: &str = "fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let numbers: Vec<u8> = line.split(' ').map(|word| word.parse().unwrap()).collect();
    println!(\"{}\", numbers[0] + numbers[1]);
}";

fn sandbox(generator: &str) -> Sandbox {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("problems/sum/generate.sh", generator);
    sandbox.write("problems/sum/add.sh", "read a b; echo $((a + b))");
    sandbox.write("problems/sum/src/main.rs", FAULTY_SUM);
    sandbox.set("sum", "generator = 'sh generate.sh'\nreference = 'sh add.sh'");
    sandbox
}

#[test]
fn a_finding_is_shrunk_explained_saved_and_replayed() {
    let sandbox = sandbox("echo $(($1 % 7 * 40)) $(($2 * 2))");
    sandbox.write("problems/sum/cases/stress-1.out", "not to be overwritten");
    sandbox.xtask(&["stress", "sum", "--size", "1", "--count", "20"]).ok();
    let report = sandbox.xtask(&["stress", "sum"]).failed();
    insta::assert_snapshot!(report);

    let replay = report.split_once("replay: cargo xtask ").unwrap().1;
    assert_eq!(sandbox.xtask(&replay.split_whitespace().collect::<Vec<_>>()).failed(), report);
    assert_eq!(sandbox.read("problems/sum/cases/stress-1.out"), "not to be overwritten");
    assert!(!sandbox.path("problems/sum/cases/stress-3.in").exists());
}

#[test]
fn a_finding_is_never_lost() {
    let sandbox = sandbox("test $2 -ge 50 && echo 200 $(($2 * 2))");
    let stress = || sandbox.xtask(&["stress", "sum", "--size", "50", "--command", "echo 0"]).failed();
    assert!(stress().contains("saved as"), "the generator fails only while shrinking");
    assert_eq!(sandbox.read("problems/sum/cases/stress-1.in"), "200 100\n");

    fs::remove_dir_all(sandbox.path("problems/sum/cases")).unwrap();
    sandbox.write("problems/sum/cases", "a file in the folder's place");
    let report = stress();
    assert!(
        ["    200 100", "replay: ", "cannot save it"].iter().all(|part| report.contains(part)),
        "{report}"
    );
}

#[test]
fn a_slow_generator_still_gets_its_attempts() {
    // The first attempt alone outlasts the time that a run is given.
    let sandbox = sandbox("test $1 = 1 && sleep 3.1; test $1 = 2 && sleep 3.1; echo 0 $(($1 == 190))");
    assert!(
        sandbox.xtask(&["stress", "sum", "--command", "echo 0"]).failed().starts_with("WA with seed 190 ")
    );
}

#[test]
fn a_helper_that_fails_is_an_error_and_the_command_line_overrides_the_manifest() {
    let sandbox = sandbox("echo 1 2");
    let stress = |option| {
        sandbox.xtask(&["stress", "sum", "--command", "echo 3", option, "sh -c 'echo broken >&2; exit 4'"])
    };
    insta::assert_snapshot!(stress("--reference").failed() + &stress("--generator").failed());
}
