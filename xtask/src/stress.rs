//! `cargo xtask stress`: looks for an input on which a solution is wrong, and makes it small.

mod finding;
mod shrink;
mod trial;

use std::time::Instant;

use anyhow::{Context, Result};
use jury_protocol::FULL_SIZE;
use runner::{Runner, in_parallel};

use self::finding::{Finding, Found, SavedCase};
use self::trial::Trial;
use crate::console::{self, GOOD, note, say};
use crate::contestant::Contestant;
use crate::text::counted;
use crate::workspace::{Problem, Workspace};
use crate::{cases, text_file};

/// Sizes grow from the least to the greatest in each round of this many attempts.
const ROUND: usize = 200;

#[derive(clap::Args)]
pub struct Options {
    /// The problem, and then your .cpp, .c, .py or .rs file if you have one
    #[arg(value_names = ["PROBLEM", "FILE"], num_args = 1..=2, required = true)]
    names: Vec<String>,
    /// The first attempt's seed; each later one adds 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try [default: 4000, or fewer for Python and for slow juries]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Keep to one size, from 1 (tiny) to 100 (the statement's limits), and leave out the problem's cases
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

pub fn run(mut options: Options) -> Result<bool> {
    options.contestant.take_source(&mut options.names)?;
    let workspace = Workspace::with(&options.names)?;
    let problem = workspace.only_problem(&options.names)?;
    let trial = Trial::new(&problem, &options)?;

    let started = Instant::now();
    let (cases, in_a_case) = if options.size.is_none() { try_cases(&trial, &problem)? } else { (0, None) };
    let mut count = options.count.map_or(trial.attempts, |count| count as usize);
    if in_a_case.is_some() {
        // A case cannot be shrunk, so one round looks for the same fault in an input that can.
        count = count.min(ROUND);
    }
    let generated = search(&trial, &options, count)?.map(|finding| shrunk(&trial, &problem, finding));
    let Some(finding) = generated.into_iter().chain(in_a_case).min_by_key(|it| it.failure.input.len()) else {
        say(format_args!(
            "{GOOD}passed{GOOD:#}: {} and {} in {:.1} s, from seed {}",
            counted(cases, "case"),
            counted(count, "attempt"),
            started.elapsed().as_secs_f64(),
            options.seed
        ));
        return Ok(true);
    };
    finding.report(&problem, &trial, &options)?;
    Ok(false)
}

/// The number of the problem's legal cases, and the shortest that fails.
fn try_cases(trial: &Trial, problem: &Problem) -> Result<(usize, Option<Finding>)> {
    let mut cases = cases::in_folder(&problem.cases()).unwrap_or_default();
    cases.retain(|case| !case.is_beyond_the_statement() && case.files(|| Ok(true)).is_ok());
    let attempt = |runner: &mut Runner, at: usize| {
        let (input, expected) = cases[at].files(|| Ok(true))?;
        let failure =
            trial.run(runner, text_file::read(input)?, expected.map(text_file::read).transpose()?)?;
        Ok(failure.map(|failure| Finding { found: Found::InCase(input.to_owned()), failure }))
    };
    let failures = in_parallel(cases.len(), Option::is_some, attempt)?.into_iter().flatten();
    Ok((cases.len(), failures.min_by_key(|finding| finding.failure.input.len())))
}

/// The first of `count` attempts that fails.
fn search(trial: &Trial, options: &Options, count: usize) -> Result<Option<Finding>> {
    let progress = console::progress(count);
    let attempt = |runner: &mut Runner, at: usize| {
        let seed = options.seed.wrapping_add(at as u64);
        let size = options.size.map_or(size_at(at, count), usize::from);
        let input = trial
            .generate(runner, seed, size)
            .with_context(|| format!("with seed {seed} and size {size}"))?;
        progress.inc(1);
        let failure = trial.run_if_new(runner, input)?;
        anyhow::Ok(
            failure.map(|failure| Box::new(Finding { found: Found::Generated { seed, size }, failure })),
        )
    };
    let is_final = |result: &Result<Option<_>>| !matches!(result, Ok(None));
    let attempts = in_parallel(count, is_final, |runner, at| Ok(attempt(runner, at)))?;

    // A finding outranks an error in an attempt that ran beside it.
    let first = attempts.into_iter().filter_map(Result::transpose).min_by_key(Result::is_err).transpose()?;
    if first.is_none() && count > 1 {
        trial.require_a_seeded_generator(options.seed)?;
    }
    Ok(first.map(|finding| *finding))
}

fn shrunk(trial: &Trial, problem: &Problem, mut finding: Finding) -> Finding {
    // It is saved at once, so that neither an error nor Ctrl-C can lose it.
    let unshrunk = SavedCase::new(&trial.built.origin.folder_for_findings(problem), &finding.failure);
    if let Err(error) = shrink::shrink(trial, &mut finding) {
        note(format_args!("shrinking ended early: {error:#}"));
    }
    if let Ok(unshrunk) = unshrunk {
        unshrunk.take_back();
    }
    finding
}

/// Most faults show on small inputs, which are also the quickest, so sizes grow slowly at first.
fn size_at(attempt: usize, count: usize) -> usize {
    /// The share of a round that comes before the attempts at full size.
    const RISE: f64 = 0.98;
    let round = count.clamp(2, ROUND);
    let share = ((attempt % round) as f64 / (round - 1) as f64 / RISE).min(1.0);
    1 + ((FULL_SIZE - 1) as f64 * (share + 3.0 * share.powi(6)) / 4.0).round() as usize
}
