//! `cargo xtask stress`: looks for an input on which a solution is wrong, and makes it small.

mod finding;
mod trial;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jury::FULL_SIZE;
use runner::{Program, Runner, in_parallel};

use self::finding::Finding;
use self::trial::{Failure, Trial};
use crate::console::{self, GOOD, say};
use crate::contestant::Contestant;
use crate::text::counted;
use crate::verdict::Rules;
use crate::workspace::Workspace;

/// Without `--count`, a run ends at whichever of these comes first.
const ATTEMPTS: usize = 4000;
const PATIENCE: Duration = Duration::from_secs(3);
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    /// A crate name or number
    problem: String,
    /// The first attempt's seed; each later one adds 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try [default: 4000, or as many as 3 seconds allow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Keep to one size, from 1 (tiny) to 100 (the statement's limits)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=FULL_SIZE as i64))]
    size: Option<u8>,
    #[command(flatten)]
    contestant: Contestant,
    /// Prints an input; called as CMD SEED SIZE
    #[arg(long, value_name = "CMD")]
    generator: Option<String>,
    /// A solution to trust
    #[arg(long, value_name = "CMD")]
    reference: Option<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problem = workspace.problem(&options.problem)?;
    let jury = crate::juries::of(&problem)?;
    let parse = |command: &Option<String>| {
        command.as_ref().map(|command| Program::parse(command, Path::new("."))).transpose()
    };
    let (generator, reference, rules) =
        (parse(&options.generator)?, parse(&options.reference)?, Rules::of(&problem)?);
    ensure!(
        jury.is_some() || generator.is_some() && (reference.is_some() || rules.has_checker()),
        "{} has no `jury` in its manifest, so give --generator CMD and --reference CMD",
        problem.name
    );
    let program = options.contestant.build(workspace, &problem)??;
    let trial = Trial { jury, generator, reference, rules, program };

    let started = Instant::now();
    let (attempts, finding) = search(&trial, options)?;
    let Some(finding) = finding else {
        let seconds = started.elapsed().as_secs_f64();
        say(format_args!(
            "{GOOD}passed{GOOD:#}: {} in {seconds:.1} s, from seed {}",
            counted(attempts, "attempt"),
            options.seed
        ));
        return Ok(true);
    };
    let failure = shrink(&trial, finding.failure, finding.seed, finding.size)?;
    Finding { failure, ..finding }.report(&problem, options)?;
    Ok(false)
}

/// The number of attempts made, and the first that failed.
fn search(trial: &Trial, options: &Options) -> Result<(usize, Option<Finding>)> {
    let (count, started) = (options.count.map_or(ATTEMPTS, |count| count as usize), Instant::now());
    let progress = console::progress(count);
    let attempt = |runner: &mut Runner, at: usize| {
        let time_used =
            if options.count.is_none() { started.elapsed().div_duration_f64(PATIENCE) } else { 0.0 };
        let share = time_used.max(at as f64 / (count - 1).max(1) as f64).min(1.0);
        // Most faults show on small inputs, which are also the quickest, so sizes grow slowly at first.
        let size = options.size.map_or(
            1 + ((FULL_SIZE - 1) as f64 * (share + 3.0 * share.powi(6)) / 4.0).round() as usize,
            usize::from,
        );
        let seed = options.seed.wrapping_add(at as u64);
        let input = trial.generate(runner, seed, size)?;
        progress.set_position((share * count as f64) as u64);
        Ok((
            time_used >= 1.0,
            trial.run(runner, input)?.map(|failure| Box::new(Finding { seed, size, failure })),
        ))
    };
    let attempts = in_parallel(count, |(is_late, failure)| *is_late || failure.is_some(), attempt)?;
    Ok((attempts.len(), attempts.into_iter().find_map(|(_, failure)| Some(*failure?))))
}

/// Takes the first simpler input that fails in the same way, again and again.
fn shrink(trial: &Trial, mut failure: Failure, seed: u64, size: usize) -> Result<Failure> {
    let (mut runner, started) = (Runner::new()?, Instant::now());
    let verdict = failure.outcome.verdict;
    let retry = |runner: &mut Runner, input| {
        anyhow::Ok(trial.run(runner, input)?.filter(|again| again.outcome.verdict == verdict))
    };
    let Some(jury) = trial.jury else {
        // Only the user's generator knows what is valid, so ask it for smaller inputs.
        for step in (0..300).take_while(|_| started.elapsed() < SHRINKING_TIME) {
            let input = trial.generate(&mut runner, seed.wrapping_add(step as u64), 1 + step * size / 300)?;
            if input.len() < failure.input.len() {
                failure = retry(&mut runner, input)?.unwrap_or(failure);
            }
        }
        return Ok(failure);
    };
    'simpler: loop {
        for input in jury
            .shrink(&String::from_utf8_lossy(&failure.input))
            .into_iter()
            .take_while(|_| started.elapsed() < SHRINKING_TIME)
        {
            if let Some(simpler) = retry(&mut runner, input.into_bytes())? {
                failure = simpler;
                continue 'simpler;
            }
        }
        return Ok(failure);
    }
}
