//! Programs that break their limits get the right verdict, and nothing of them is left.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::sandbox::{Sandbox, run, without_figures};

/// Does what the first line of its input says.
const ROGUE: &str = r#"
use std::{hint::black_box, io::Write, os::unix::process::CommandExt, process::Command, time::Duration};

fn dive(depth: u32) -> u32 {
    let frame = black_box([depth; 64]);
    if depth == 0 { 0 } else { dive(depth - 1) + black_box(frame)[0] % 2 }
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
        "dive" => drop(black_box(dive(60_000))),
        "exit" => { eprintln!("last words"); std::process::exit(3) }
        "abort" => std::process::abort(),
        "desert" | "stay" => {
            let child = Command::new("sleep").arg("60").process_group(0).spawn().unwrap();
            std::fs::write("ids.tmp", format!("{} {}", child.id(), std::process::id())).unwrap();
            std::fs::rename("ids.tmp", "ids").unwrap();
            if order.trim() == "stay" { std::thread::sleep(Duration::from_secs(60)) }
        }
        _ => {}
    }
    println!("done");
}
"#;

fn rogue(orders: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("problems/sum/src/main.rs", ROGUE);
    sandbox.replace("problems/sum/Cargo.toml", "memory-limit-mb = 256", "memory-limit-mb = 64");
    for order in orders {
        sandbox.write(&format!("data/{order}.in"), format!("{order}\n{}", "unread\n".repeat(100_000)));
        sandbox.write(&format!("data/{order}.out"), "done\n");
    }
    sandbox
}

const CHECK: [&str; 4] = ["check", "sum", "--cases", "data"];

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| holds() || (std::thread::sleep(Duration::from_millis(20)), false).1)
}

fn survivors(sandbox: &Sandbox) -> usize {
    let is_alive = |id: &&str| run(Command::new("sh").args(["-c", "kill -0 $0", id]), b"").code == Some(0);
    sandbox.read("ids").split(' ').filter(is_alive).count()
}

#[test]
fn each_breach_has_its_verdict() {
    let sandbox = rogue(&["spin", "sleep", "flood", "eat", "gulp", "dive", "exit", "abort"]);
    // A busy machine may stop the spinner by the clock first.
    let report = without_figures(&sandbox.xtask(&CHECK).failed());
    let report = report
        .replace("still running after 2500 ms on the clock", "[time]")
        .replace("more than 1000 ms of CPU time", "[time]");
    insta::assert_snapshot!(report.replace(" (core dumped)", ""));
}

#[test]
fn the_memory_figure_is_the_programs_own() {
    let sandbox = rogue(&["1", "2", "3", "4"]);
    (1..4).for_each(|case| sandbox.write(&format!("data/{case}.out"), "x".repeat(80 << 20)));
    let report = sandbox.xtask(&[&CHECK[..], &["--json"]].concat()).stdout;
    let last: Value = serde_json::from_str(report.lines().last().unwrap()).unwrap();
    assert!(last["verdict"] == "AC" && last["memory_kb"].as_u64().unwrap() < 16 << 10, "{last}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_was_cut_loose_does_not_survive() {
    let sandbox = rogue(&["desert"]);
    sandbox.xtask(&CHECK).ok();
    assert_eq!(survivors(&sandbox), 0);
}

#[test]
fn nothing_survives_ctrl_c() {
    let sandbox = rogue(&["stay"]);
    sandbox.replace("problems/sum/Cargo.toml", "time-limit-ms = 1000", "time-limit-ms = 100000");
    let mut tool = sandbox.command(&CHECK).process_group(0).stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| sandbox.path("ids").exists()));
    assert_eq!(survivors(&sandbox), 2);
    run(
        Command::new("sh")
            .args(["-c", &format!("kill -s INT -- -{0} && kill -s TERM -- -{0}; true", tool.id())]),
        b"",
    )
    .ok();
    assert!(!tool.wait().unwrap().success());
    assert!(eventually(|| survivors(&sandbox) == 0));
}
