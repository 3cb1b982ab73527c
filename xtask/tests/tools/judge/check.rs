//! The verdicts and reports of `check`, and its messages about mistakes.

use itertools::Itertools;
use serde_json::Value;

use crate::sandbox::{Sandbox, without_figures, xtask};

const ECHO: &str = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

fn echo_problem() -> Sandbox {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("problems/sum/src/main.rs", ECHO);
    sandbox
}

#[test]
fn outputs_are_compared_as_a_judge_does() {
    let sandbox = echo_problem();
    let long = (0..50_000).join(" ") + "\n";
    let cases = [
        ("1-same", "1 2\n3\n", "1 2\n3\n"),
        ("2-line-ends", "1 2  \r\n3\r\n\r\n", "\u{feff}1 2\n3"),
        ("3-layout", "1  2\t3\n", "1 2\n3\n"),
        ("4-wrong", "a\nb\nc\nd 4\ne\n", "a\nb\nc\nd 5\ne\n"),
        ("5-short", "a\n", "a\nb\n"),
        ("10-huge", &long.replace(" 40000 ", " 4OOOO "), &long),
        ("11-escapes", "\u{1b}[2J\n", "x\n"),
    ];
    for ((name, output, expected), ending) in cases.into_iter().zip(["out", "ans"].into_iter().cycle()) {
        sandbox.write(&format!("data/{name}.in"), output);
        sandbox.write(&format!("data/{name}.{ending}"), expected);
    }
    sandbox.unpack("=== data/20.in\n1\n=== data/21.out\n1\n=== data/22.in\n1\n=== data/22.out\n1\n=== data/22.ans\n2\n=== data/23.in\n1");
    sandbox.write("data/23.out", b"\xff\xfe1\0");
    insta::assert_snapshot!(without_figures(&sandbox.xtask(&["check", "sum", "--cases", "data"]).failed()));
}

#[test]
fn json_has_an_object_a_case() {
    let report = xtask(&["check", "1152", "--json"]).ok();
    let records: Vec<Value> = report.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(records.iter().any(|record| record["case"] == "sample"));
    for record in &records {
        assert_eq!((&record["problem"], &record["verdict"]), (&"tour1152".into(), &"AC".into()));
        assert!(record["cpu_ms"].is_number() && record["memory_kb"].as_u64().unwrap() > 0);
    }
}

#[test]
fn a_wrong_tour_has_its_first_illegal_step_named() {
    let sandbox = Sandbox::with(&["tour1152"]);
    sandbox.replace("problems/tour1152/src/main.rs", "Size::new(5, 6)", "Size::new(6, 5)");
    assert!(sandbox.xtask(&["check"]).failed().contains("is no knight's move"));
}

#[test]
fn a_solution_that_does_not_compile_gets_ce_and_the_others_are_still_judged() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("problems/sum/src/main.rs", "fn main() { undefined() }");
    let report = sandbox.xtask(&["check"]).failed();
    assert!(report.contains("problems/sum/src/main.rs:1:13") && report.contains(" AC, 1 CE"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_problem_may_name_its_own_checker() {
    let sandbox = echo_problem();
    sandbox.replace("problems/sum/Cargo.toml", "time-limit-ms", "checker = \"sh checker.sh\"\ntime-limit-ms");
    sandbox.write(
        "problems/sum/checker.sh",
        "echo \"given $(cat \"$1\"), expected '$(cat \"$3\")'\" >&2; exit $(cat \"$2\")",
    );
    sandbox
        .unpack("=== data/0.in\n0\n=== data/1.in\n1\n=== data/1.out\nx\n=== data/2.in\n2\n=== data/3.in\n3");
    insta::assert_snapshot!(without_figures(&sandbox.xtask(&["check", "sum", "--cases", "data"]).failed()));
}

#[test]
fn mistakes_name_the_file_and_the_fix() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("empty/notes.txt", "");
    let commands: [&[&str]; 6] = [
        &["check", "maze"],
        &["check", "--cases", "empty"],
        &["check", "sum", "--cases", "empty"],
        &["check", "sum", "--command", "no-such-program"],
        &["check", "sum", "--command", "cat | cat"],
        &["check", "sum", "--cases", "nowhere"],
    ];
    let mut report = commands
        .map(|command| format!("$ {}\n{}", command.join(" "), sandbox.xtask(command).failed()))
        .concat();
    let manifest = sandbox.read("problems/sum/Cargo.toml");
    for line in [
        "time-limit = 1",
        "time-limit-ms = \"1 s\"",
        "time-limit-ms = 0",
        "tolerance = 6",
        "checker = \"sh missing.sh\"",
        "checker = \"./nothing\"",
    ] {
        sandbox.write("problems/sum/Cargo.toml", manifest.replace("time-limit-ms = 1000", line));
        report += &format!("$ {line}\n{}", sandbox.xtask(&["check", "sum"]).failed());
    }
    insta::assert_snapshot!(report);
}
