//! Programs that break their limits get the right verdict, and nothing of them is left.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::problems::{add, case, echo, records, verdicts};
use crate::sandbox::{Sandbox, run, without_figures};

/// Does what the first line of its input says.
const ROGUE: &str = r#"
use std::{hint::black_box, io::Write, time::Duration};

fn dive(depth: u32) -> u32 {
    let frame = black_box([depth; 64]);
    if depth == 0 { 0 } else { dive(depth - 1) + black_box(&frame)[0] % 2 }
}

fn main() {
    let mut order = String::new();
    std::io::stdin().read_line(&mut order).unwrap();
    match order.trim() {
        "spin" => loop { black_box(0); },
        "sleep" => std::thread::sleep(Duration::from_secs(60)),
        "flood" => loop { std::io::stdout().write_all(&[b'x'; 1 << 16]).unwrap() },
        "eat" => (0..1000).for_each(|_| std::mem::forget(black_box(vec![1u8; 1 << 20]))),
        "gulp" => drop(black_box(vec![1u8; 1 << 50])),
        "reserve" => drop(black_box(vec![0u8; 40 << 20])),
        "modest" => drop(black_box(vec![1u8; 24 << 20])),
        "dive" => drop(black_box(dive(50_000))),
        "exit" => { eprintln!("last words"); std::process::exit(3) }
        _ => std::process::abort(),
    }
    println!("done");
}
"#;

#[test]
fn each_breach_has_its_verdict() {
    let sandbox = Sandbox::with(&[]);
    add(&sandbox, "rogue", "time-limit-ms = 500\nmemory-limit-mb = 64", ROGUE);
    for order in ["spin", "sleep", "flood", "eat", "gulp", "dive", "exit", "abort"] {
        case(
            &sandbox,
            &format!("data/{order}"),
            format!("{order}\n{}", "unread\n".repeat(100_000)),
            "done\n",
        );
    }
    let report = without_figures(&sandbox.xtask(&["check", "--cases", "data"]).failed());
    insta::assert_snapshot!(report.replace(" (core dumped)", ""));
}

#[test]
#[cfg(target_os = "linux")]
fn sicily_counts_untouched_memory_and_keeps_the_stack_small() {
    let sandbox = Sandbox::with(&[]);
    for order in ["dive", "modest", "reserve"] {
        case(&sandbox, &format!("data/{order}"), order, "done\n");
    }
    let verdicts_on = |site| {
        add(&sandbox, "rogue", &format!("site = '{site}'\nmemory-limit-mb = 32"), ROGUE);
        verdicts(&sandbox, &["--cases", "data", "--lang", "rust"])
    };
    assert_eq!(verdicts_on("luogu"), "AC dive, AC modest, AC reserve");
    assert_eq!(verdicts_on("sicily"), "RE dive, AC modest, MLE reserve");

    // Such a program dies before its first line, and without a word.
    for (megabytes, verdict) in [(30, "AC sample"), (40, "MLE sample")] {
        let source = format!(
            "#include <stdio.h>\nchar a[{megabytes} << 20];\nint main() {{ puts(\"1\"); return a[0]; }}"
        );
        let (program, _) = sandbox.compile(&["cc"], "array.c", &source);
        assert_eq!(verdicts(&sandbox, &["--command", program.to_str().unwrap()]), verdict);
    }
}

#[test]
fn a_program_that_something_else_kills_gets_no_verdict() {
    assert_eq!(verdicts(&echo(""), &["--command", "sh -c 'kill -KILL $$'"]), "FAIL sample");
}

#[test]
fn the_memory_figure_is_the_programs_own() {
    let sandbox = echo("");
    // Reading these makes the tool itself large.
    for name in ["1", "2", "3"] {
        case(&sandbox, &format!("data/{name}"), "done", vec![b'x'; 24 << 20]);
    }
    case(&sandbox, "data/4", "done", "done");
    let last = records(&sandbox, &["--cases", "data", "--command", "cat"]).pop().unwrap();
    assert!(last["verdict"] == "AC" && last["memory_kb"].as_u64().unwrap() < 16 << 10, "{last}");
}

#[test]
fn nothing_survives_ctrl_c() {
    let sandbox = echo("time-limit-ms = 100000");
    sandbox.write("stay.sh", "sleep 60 & echo $! $$ >ids.tmp; mv ids.tmp ids; wait");
    let mut check = sandbox.command(&["check", "--command", "sh stay.sh"]);
    let mut tool = check.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    let succeeds = |script: String| run(Command::new("sh").args(["-c", &script]), b"").code == Some(0);
    let survivors =
        || sandbox.read("ids").split_whitespace().filter(|id| succeeds(format!("kill -0 {id}"))).count();
    assert!(eventually(|| sandbox.path("ids").exists()));
    assert_eq!(survivors(), 2);
    // A test that runs in the background may have inherited deafness to the first signal.
    assert!(succeeds(format!("kill -s INT -- -{0} && kill -s TERM -- -{0}", tool.id())));
    assert!(!tool.wait().unwrap().success());
    assert!(eventually(|| survivors() == 0));
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    for _ in 0..1500 {
        if holds() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    false
}
