//! The reports of `check`, its limits, and its messages about mistakes.

use super::problems::{ECHO, add, case, echo, records};
use crate::sandbox::{Sandbox, without_figures};

#[test]
fn json_has_an_object_a_case() {
    let [record] = &records(&echo(""), &[])[..] else { panic!("there is one case") };
    assert!(record["problem"] == "echo" && record["case"] == "sample" && record["verdict"] == "AC");
    assert!(record["cpu_ms"].is_number() && record["memory_kb"].as_u64().unwrap() > 0);
}

#[test]
fn each_problem_fails_alone_and_one_that_passes_takes_a_line() {
    let sandbox = echo("");
    add(&sandbox, "broken", "", "fn main() { undefined() }");
    add(&sandbox, "mistyped", "time-limt-ms = 1", ECHO);
    add(&sandbox, "wrong", "", ECHO);
    case(&sandbox, "problems/wrong/cases/other", "1", "2");
    let report = sandbox.xtask(&["check"]).failed().replace('\\', "/");
    let lines_with = |words: &str| report.lines().filter(|line| line.contains(words)).count();
    assert!(
        report.contains("problems/broken/src/main.rs:1:13") && report.contains("time-limt-ms"),
        "{report}"
    );
    assert_eq!([lines_with("echo"), lines_with("  other"), lines_with("sample")], [1, 1, 0], "{report}");
    assert!(report.contains("failed: 2 AC, 1 WA, 1 CE, 1 FAIL"), "{report}");
    assert!(sandbox.xtask(&["check", "echo"]).ok().contains("sample"));
}

const FAULTY: &str = "fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: i32 = line.trim().parse().unwrap();
    eprintln!(\"n is \\x1b[2J{}\", n);
    match n % 10 {
        1 => println!(\"{}\", n * n),
        2 => println!(\"{}\", n.pow(2)),
        3 => println!(\"{}\", helper::square(n)),
        4 => println!(\"{}\", [0, 1][n as usize]),
        _ => println!(\"{}\", n),
    }
}";

#[test]
fn a_failure_shows_its_input_its_stderr_and_the_line_that_overflows() {
    let sandbox = Sandbox::with(&[]);
    add(&sandbox, "square", "[dependencies]\nhelper.path = '../../crates/helper'", FAULTY);
    sandbox.write("crates/helper/Cargo.toml", "[package]\nname = 'helper'\nedition = '2021'");
    sandbox.write("crates/helper/src/lib.rs", "pub fn square(n: i32) -> i32 {\n    n * n\n}\n");
    for n in 100_001..=100_005_i64 {
        case(&sandbox, &format!("data/{n}"), n.to_string(), (n * n).to_string());
    }
    let report = without_figures(&sandbox.xtask(&["check", "--cases", "data"]).failed());
    // The bundle's own report has the number of a thread, and a line that moves with the bundle's header.
    let steady: Vec<_> = report.lines().filter(|line| !line.contains("panicked at")).collect();
    insta::assert_snapshot!(steady.join("\n"));
    let detail = &records(&sandbox, &["--cases", "data/100001.in"])[0]["detail"];
    assert!(detail.as_str().unwrap().contains("panics at problems/square/src/main.rs:7:"), "{detail}");
}

/// The estimate hides the cheap way through 1.
const HOPEFUL: &str = "use search_core::prelude::*;
fn main() {
    let roads = [(0, 1, 1), (1, 2, 1), (0, 2, 5)];
    let search = cheapest(0..3, 0, |&at, next| {
        next.extend(roads.iter().filter(|road| road.0 == at).map(|road| (road.1, road.2)))
    });
    println!(\"{}\", search.guided_by(|&at| if at == 1 { 9 } else { 0 }).to(2).unwrap());
}";

#[test]
fn the_second_run_of_a_wrong_answer_names_the_broken_promise() {
    let sandbox = Sandbox::with(&[]);
    add(&sandbox, "roads", "[dependencies]\nsearch-core.workspace = true", HOPEFUL);
    case(&sandbox, "data/1", "", "2");
    let [record] = &records(&sandbox, &["--cases", "data"])[..] else { panic!("there is one case") };
    let detail = record["detail"].as_str().unwrap();
    assert!(record["verdict"] == "WA" && detail.contains("the estimate is too high"), "{record}");
    assert!(detail.contains("called from problems/roads/src/main.rs:7:"), "{detail}");
}

/// Uses as many hundredths of a second of CPU time as its input says, and prints that input.
#[cfg(target_os = "linux")]
const BURNER: &str = r#"read -r n; used=0
while [ "$used" -lt "$n" ]; do read -r stat </proc/$$/stat; set -- $stat; used=$((${14} + ${15})); done
echo "$n""#;

#[test]
#[cfg(target_os = "linux")]
fn a_time_limit_is_a_total_where_the_judge_counts_so() {
    let sandbox = echo("");
    sandbox.write("burn.sh", BURNER);
    for name in ["1", "2", "3"] {
        case(&sandbox, &format!("data/{name}"), "12\n", "12\n");
    }
    let verdicts_with = |settings| {
        add(&sandbox, "echo", &format!("time-limit-ms = 300\n{settings}"), ECHO);
        super::problems::verdicts(&sandbox, &["--cases", "data", "--command", "sh burn.sh"])
    };
    assert_eq!(verdicts_with("site = 'luogu'"), "AC 1, AC 2, AC 3");
    assert_eq!(verdicts_with("site = 'openjudge'"), "AC 1, AC 2, AC 3, TLE *");
    assert_eq!(verdicts_with("site = 'openjudge'\ntest-time-limit-ms = 50"), "TLE 1, TLE 2, TLE 3");
}

#[test]
#[cfg(unix)]
fn mistakes_name_the_file_and_the_fix() {
    let sandbox = echo("");
    add(&sandbox, "other", "", ECHO);
    sandbox.write("empty/notes.txt", "");
    let commands: [&[&str]; 7] = [
        &["check", "nothing"],
        &["check", "--cases", "empty"],
        &["check", "echo", "--command", "cat", "--cases", "empty"],
        &["check", "echo", "--command", "cat", "--cases", "nowhere"],
        &["check", "echo", "--command", "no-such-program"],
        &["check", "echo", "--command", "empty/notes.txt"],
        &["check", "echo", "--command", "cat | cat"],
    ];
    let mut report = commands
        .map(|command| format!("$ {}\n{}", command.join(" "), sandbox.xtask(command).failed()))
        .concat();
    let check_with = |settings| {
        add(&sandbox, "echo", settings, ECHO);
        sandbox.xtask(&["check", "echo", "--command", "cat"]).failed()
    };
    for line in [
        "time-limit = 1",
        "time-limit-ms = \"1 s\"",
        "time-limit-ms = 0",
        "tolerance = 6",
        "checker = \"sh missing.sh\"",
        "checker = \"./nothing\"",
        "io = \"interactive\"",
    ] {
        report += &format!("$ {line}\n{}", check_with(line));
    }
    insta::assert_snapshot!(report);
    assert!(check_with("site = 'nowhere'").contains("`site` must be one of aoj, "));
}
