//! What `stress` does with a finding, and with a user's own generator and reference.
#![cfg(unix)]

use std::fs;

use crate::anywhere::replay_of;
use crate::sandbox::{Sandbox, UNHURRIED};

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
    let report = sandbox.xtask(&[["stress", "sum"], UNHURRIED].concat()).stdout;
    insta::assert_snapshot!(report);

    assert_eq!(sandbox.xtask(&replay_of(&report)).stdout, report);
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
fn a_case_that_fails_is_found_though_the_generator_never_makes_it() {
    let sandbox = sandbox("echo $(($1 % 100)) 1");
    for (name, sum) in [("beyond-bytes", "300 300"), ("largest", "200 100")] {
        sandbox.write(&format!("problems/sum/cases/{name}.in"), format!("{sum}\n"));
    }
    sandbox.write("problems/sum/cases/largest.out", "300\n");
    let report = sandbox.xtask(&["stress", "sum"]).failed();
    assert!(report.starts_with("WA on the case largest"), "{report}");
}

#[test]
fn a_generator_that_ignores_its_seed_is_an_error() {
    let report = sandbox("echo 1 $2").xtask(&["stress", "sum", "--count", "20"]).failed();
    assert!(report.contains("the same input for every seed"), "{report}");
}

#[test]
fn a_helper_that_fails_is_an_error_and_the_command_line_overrides_the_manifest() {
    let sandbox = sandbox("echo 1 2");
    let stress = |option| {
        sandbox.xtask(&["stress", "sum", "--command", "echo 3", option, "sh -c 'echo broken >&2; exit 4'"])
    };
    insta::assert_snapshot!(stress("--reference").failed() + &stress("--generator").failed());
}
