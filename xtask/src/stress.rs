//! `cargo xtask stress`: looks for an input on which a solution is wrong, and makes it small.

mod finding;
mod shrink;
mod trial;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use runner::{Runner, in_parallel};

use self::finding::{Finding, SavedCase};
use self::trial::Trial;
use crate::console::{self, GOOD, note, say};
use crate::contestant::Contestant;
use crate::juries::FULL_SIZE;
use crate::text::counted;
use crate::workspace::Workspace;

/// Sizes grow from the least to the greatest in each round of this many attempts.
const ROUND: usize = 200;
/// Without `--count`, a run ends at whichever of these comes first, but never within the first round.
const ATTEMPTS: usize = 4000;
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Options {
    /// A crate name or number
    problem: String,
    /// The first attempt's seed; each later one adds 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try [default: as many as 3 seconds allow, from 200 to 4000]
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
    let trial = Trial::new(&problem, options)?;

    let started = Instant::now();
    let (attempts, finding) = search(&trial, options)?;
    let Some(mut finding) = finding else {
        say(format_args!(
            "{GOOD}passed{GOOD:#}: {} in {:.1} s, from seed {}",
            counted(attempts, "attempt"),
            started.elapsed().as_secs_f64(),
            options.seed
        ));
        return Ok(true);
    };

    // The finding is announced and saved at once, so that neither an error nor Ctrl-C can lose it.
    finding.announce();
    let unshrunk = SavedCase::new(&problem.cases(), &finding.failure);
    if let Err(error) = shrink::shrink(&trial, &mut finding) {
        note(format_args!("shrinking ended early: {error:#}"));
    }
    if let Ok(unshrunk) = unshrunk {
        unshrunk.take_back();
    }
    finding.report(&problem, options)?;
    Ok(false)
}

/// The number of attempts made, and the first that failed.
fn search(trial: &Trial, options: &Options) -> Result<(usize, Option<Finding>)> {
    let (count, started) = (options.count.map_or(ATTEMPTS, |count| count as usize), Instant::now());
    let progress = console::progress(count);
    let attempt = |runner: &mut Runner, at: usize| {
        let seed = options.seed.wrapping_add(at as u64);
        let size = options.size.map_or(size_at(at, count), usize::from);
        let input = trial
            .generate(runner, seed, size)
            .with_context(|| format!("with seed {seed} and size {size}"))?;
        progress.inc(1);
        anyhow::Ok(trial.run(runner, input)?.map(|failure| Box::new(Finding { seed, size, failure })))
    };
    let is_late = |at: usize| options.count.is_none() && at + 1 >= ROUND && started.elapsed() >= PATIENCE;
    let is_final = |(at, result): &(usize, Result<Option<_>>)| !matches!(result, Ok(None)) || is_late(*at);
    let attempts = in_parallel(count, is_final, |runner, at| Ok((at, attempt(runner, at))))?;

    // A finding outranks an error in an attempt that ran beside it.
    let made = attempts.len();
    let ends = attempts.into_iter().filter_map(|(_, result)| result.transpose());
    Ok((made, ends.min_by_key(Result::is_err).transpose()?.map(|finding| *finding)))
}

/// Most faults show on small inputs, which are also the quickest, so sizes grow slowly at first.
fn size_at(attempt: usize, count: usize) -> usize {
    /// The share of a round that comes before the attempts at full size.
    const RISE: f64 = 0.98;
    let round = count.clamp(2, ROUND);
    let share = ((attempt % round) as f64 / (round - 1) as f64 / RISE).min(1.0);
    1 + ((FULL_SIZE - 1) as f64 * (share + 3.0 * share.powi(6)) / 4.0).round() as usize
}
