//! `stress`, with its usual attempts, catches the usual wrong solutions and shrinks what it finds.

use std::process::Command;

use itertools::Itertools;

use super::problems::assert_right;
use crate::sandbox::{Sandbox, UNHURRIED, root, run};

/// A problem, a fault that its planted solution can have, and the most bytes that the finding may take.
const TRAPS: [(&str, &str, usize); 13] = [
    ("channels131", "first-fit", 30),
    ("coprime7834", "first-fit", 14),
    ("rescue4980", "plain-breadth-first", 30),
    ("chakra6044", "one-flag-a-cell", 40),
    ("gems7221", "jumps-wait-in-line", 30),
    ("gems7221", "jumps-are-forced", 30),
    ("gems7221", "princess-bars-the-way", 30),
    ("monk8436", "dead-snakes-forgotten", 45),
    ("monk8436", "snakes-never-die", 30),
    ("monk8436", "monk-bars-the-way", 30),
    ("game1804", "rays-stop-at-reached-cells", 50),
    ("game1804", "directions-close-when-queued", 50),
    ("tour1153", "last-square-ignored", 6),
];

#[test]
fn each_trap_is_caught_on_a_small_input() {
    let sandbox = Sandbox::with(&["tour1152"]);
    let (source, planted) =
        (root().join("xtask/tests/tools/chapter/planted/mod.rs"), sandbox.path("planted.exe"));
    run(Command::new("rustc").args(["--edition=2024", "-Copt-level=1", "-o"]).args([&planted, &source]), b"")
        .ok();

    for name in TRAPS.iter().map(|trap| trap.0).unique() {
        sandbox.write(
            &format!("problems/{name}/Cargo.toml"),
            format!("[package]\nname = '{name}'\nedition = '2024'"),
        );
        sandbox.write(&format!("problems/{name}/src/main.rs"), "");
        // With no fault it is right, so a finding is the fault's doing.
        for seed in 0..20 {
            let (jury, mut program) = (jury::find(name).unwrap(), Command::new(&planted));
            let input = jury.generate(seed, 20);
            assert_right(name, &input, &run(program.args([name, "none"]), input.as_bytes()).ok());
        }
    }
    for (name, fault, most_bytes) in TRAPS {
        let command = format!("./planted.exe {name} {fault}");
        let report =
            sandbox.xtask(&[&["stress", name, "--command", &command][..], &UNHURRIED].concat()).failed();
        assert!(report.starts_with("WA with seed"), "{name}, {fault}: {report}");

        // The first 200 attempts are made however slow the machine is.
        let seed: usize = report.split(' ').nth(3).unwrap().parse().unwrap();
        let saved = report.lines().find_map(|line| line.strip_prefix("saved as ")).unwrap();
        assert!(seed <= 200 && sandbox.read(saved).len() <= most_bytes, "{name}, {fault}: {report}");
        std::fs::remove_file(sandbox.path(saved)).unwrap();
    }
}
