//! `cargo xtask bench`: times each bundle against the jury's solver, or against any program.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use runner::{Limits, Program, Run, Runner};

use crate::cases::{self, Case};
use crate::console::{self, note, say};
use crate::contestant::Contestant;
use crate::verdict::{Rules, Verdict, succeeded};
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// Crate names or numbers; none means all
    problems: Vec<String>,
    /// The program to compare with, in place of the jury's textbook solver
    #[arg(long, value_name = "CMD")]
    against: Option<String>,
    #[command(flatten)]
    contestant: Contestant,
    /// The seed of the workloads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How often each program runs on each workload
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problems = workspace.problems(&options.problems)?;
    ensure!(
        problems.len() == 1 || options.against.is_none() && options.contestant.command.is_none(),
        "--against and --command are for one problem, so name one"
    );
    let mut races = Vec::new();
    for problem in &problems {
        let rival = match (&options.against, &problem.settings.jury) {
            (Some(command), _) => Program::parse(command, Path::new("."))?,
            (None, Some(jury)) => textbook_solver(workspace)?.with([jury]),
            (None, None) => {
                note(format_args!(
                    "{} has no `jury` in its manifest, so it needs --against CMD",
                    problem.name
                ));
                continue;
            }
        };
        races.push((problem, [options.contestant.build(workspace, problem)??, rival]));
    }
    ensure!(!races.is_empty(), "there is nothing to time");
    // Everything is built by now, so no compiler competes for the cores.
    say(format_args!(
        "{:13} {:25} {:>9} {:>9} {:>8} {:>9} {:>9}",
        "problem", "workload", "ours ms", "other ms", "ratio", "ours MB", "other MB"
    ));
    for (problem, programs) in races {
        let mut rules = Rules::of(problem)?;
        rules.limits = Limits::GENEROUS;
        for workload in workloads(problem, &rules, options.seed)? {
            let (runs, workload) = (race(&rules, &programs, &workload, options.runs), workload.name);
            let runs = runs.with_context(|| format!("{}, {workload}", problem.name))?;
            let [ours, other] =
                runs.each_ref().map(|runs| median(runs.iter().map(|run| run.wall.as_secs_f64() * 1000.0)));
            let ratio = median(
                runs[0].iter().zip(&runs[1]).map(|(ours, other)| other.wall.div_duration_f64(ours.wall)),
            );
            let [our_peak, other_peak] =
                runs.map(|runs| runs.iter().map(|run| run.memory_kb).max().unwrap_or(0) as f64 / 1024.0);
            say(format_args!(
                "{:13} {workload:25} {ours:9.1} {other:9.1} {ratio:7.1}x {our_peak:9.1} {other_peak:9.1}",
                problem.name
            ));
        }
    }
    Ok(true)
}

fn textbook_solver(workspace: &Workspace) -> Result<Program> {
    let built =
        Command::new(env!("CARGO")).args(["build", "--quiet", "--release", "--package", "jury"]).status()?;
    ensure!(built.success(), "cannot build the jury's solvers");
    Ok(Program::at(workspace.target.join("release/jury")))
}

struct Workload {
    name: String,
    input: Vec<u8>,
    /// A right output. A problem with a checker may have none.
    expected: Option<Vec<u8>>,
}

/// The jury's workloads, or else the problem's own cases.
fn workloads(problem: &Problem, rules: &Rules, seed: u64) -> Result<Vec<Workload>> {
    let Some(jury) = crate::juries::of(problem)? else {
        let read = |case: &Case| {
            let (input, expected) = case.files(rules.has_checker())?;
            Ok(Workload {
                name: case.name.clone(),
                input: fs::read(input)?,
                expected: expected.map(fs::read).transpose()?,
            })
        };
        return cases::in_folder(&problem.cases())?.iter().map(read).collect();
    };
    let solve = |(name, input): (&str, String)| {
        let expected = Some(jury.solve(&input)?.into_bytes());
        Ok(Workload { name: name.to_owned(), input: input.into_bytes(), expected })
    };
    jury.workloads(seed).into_iter().map(solve).collect()
}

/// Checks both programs' answers, then runs them in turn.
fn race(rules: &Rules, programs: &[Program; 2], workload: &Workload, rounds: u32) -> Result<[Vec<Run>; 2]> {
    let mut runner = Runner::new()?;
    let (input, expected) = (runner.file("input", &workload.input)?, workload.expected.as_ref());
    let expected = expected.map(|expected| runner.file("expected", expected)).transpose()?;
    for (program, who) in programs.iter().zip(["the solution", "the other program"]) {
        let output = runner.fresh("output");
        let outcome = rules.judge(&mut runner, program, &input, &output, expected.as_deref())?;
        ensure!(outcome.verdict == Verdict::AC, "{who} got {:?}: {}", outcome.verdict, outcome.detail);
    }
    let (mut runs, progress) = ([Vec::new(), Vec::new()], console::progress(rounds as usize));
    for _ in progress.wrap_iter(0..rounds) {
        for (program, runs) in programs.iter().zip(&mut runs) {
            let run = runner.run(program, Some(&input), None, rules.limits)?;
            succeeded(&runner, &run, "a timed run")?;
            runs.push(run);
        }
    }
    Ok(runs)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}
