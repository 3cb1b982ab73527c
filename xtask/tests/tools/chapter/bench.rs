//! `bench` times what is right, and refuses to time what is not.
#![cfg(unix)]

use itertools::Itertools;

use crate::sandbox::Sandbox;

#[test]
fn only_programs_that_are_right_are_timed() {
    let sandbox = Sandbox::with_new_problem();
    let bench = |more: &[&str]| sandbox.xtask(&[&["bench", "sum", "--runs", "1"], more].concat());
    let row =
        |table: String| table.lines().nth(1).unwrap().split_whitespace().map(str::to_owned).collect_vec();

    assert_eq!(row(bench(&[]).ok()).len(), 4, "with nothing to compare with, it is timed alone");
    let slow = "sh -c 'sleep 0.3; echo 3'";
    assert_eq!(row(bench(&["--against", slow]).ok())[7], "faster");
    assert_eq!(row(bench(&["--command", slow, "--against", "echo 3"]).ok())[7], "slower");

    sandbox.set("sum", r#"reference = "echo 4""#);
    assert!(bench(&[]).failed().contains("the other program got WA"));
    assert_eq!(row(bench(&["--alone"]).ok())[..2], ["sum", "sample"]);
}

#[test]
fn a_bad_manifest_fails_alone_and_a_jury_gives_the_workloads() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.set("sum", "time-limit = 1");
    let report = sandbox.xtask(&["bench", "--alone", "--runs", "1"]).failed();
    assert!(report.contains("cannot time sum"), "{report}");
    let workloads = report.lines().filter_map(|row| row.strip_prefix("tour1152")?.trim().split("  ").next());
    assert_eq!(workloads.collect_vec(), ["small", "at the limits", "2000 cases"]);
}
