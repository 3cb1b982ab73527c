//! Runs programs in turn on one input.

use anyhow::{Result, ensure};
use runner::{Program, Run, Runner};

use crate::console;
use crate::verdict::{Rules, Verdict, succeeded};

pub struct Workload {
    pub name: String,
    pub input: Vec<u8>,
    /// A right output. A problem with a checker may have none.
    pub expected: Option<Vec<u8>>,
}

/// Checks each program's answer, and then gives each one's runs.
pub fn race(rules: &Rules, programs: &[Program], workload: &Workload, rounds: u32) -> Result<Vec<Vec<Run>>> {
    let mut runner = Runner::new()?;
    let (input, expected) = (runner.file("input", &workload.input)?, workload.expected.as_ref());
    let expected = expected.map(|expected| runner.file("expected", expected)).transpose()?;
    for (program, who) in programs.iter().zip(["the solution", "the other program"]) {
        let output = runner.fresh("output");
        let outcome = rules.judge(&mut runner, program, &input, &output, expected.as_deref())?;
        ensure!(outcome.verdict == Verdict::AC, "{who} got {}: {}", outcome.verdict, outcome.detail);
    }
    let (mut runs, progress) = (vec![Vec::new(); programs.len()], console::progress(rounds as usize));
    for _ in progress.wrap_iter(0..rounds) {
        for (program, runs) in programs.iter().zip(&mut runs) {
            let run = runner.run(program, Some(&input), None, rules.limits)?;
            succeeded(&runner, &run, "a timed run")?;
            runs.push(run);
        }
    }
    Ok(runs)
}
