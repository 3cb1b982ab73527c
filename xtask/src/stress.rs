//! `stress`: looks for an input on which a program is wrong, and makes it small.

mod edits;
mod entrant;
mod finding;
mod generator;
mod report;
mod search;
mod shrink;
mod trial;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};
use jury_protocol::FULL_SIZE;
use rayon::prelude::*;

use self::entrant::Entrant;
use self::report::Report;
use self::search::Search;
use self::trial::Trial;
use crate::console;
use crate::contestant;
use crate::source::Build;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Options {
    /// Your .cpp, .c, .py or .rs files, after a problem if it is a known one. Or a problem, for its Rust solution
    #[arg(value_name = "PROBLEM|FILE", required_unless_present = "command")]
    words: Vec<String>,
    /// A solution to trust, such as brute.cpp
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    /// Prints a random input, such as gen.py; called as PROGRAM SEED SIZE
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<String>,
    /// How many inputs to try [default: 4000, or fewer for Python and for slow juries]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// The first attempt's seed; each later one adds 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Keep to one size, from 1 (tiny) to 100 (the statement's limits), and leave out the cases
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=FULL_SIZE as i64))]
    size: Option<u8>,
    /// Take the cases from this folder, or only the case of this file
    #[arg(long, value_name = "PATH", conflicts_with = "size")]
    cases: Option<PathBuf>,
    /// How long to look for a smaller input, at most [default: 10]
    #[arg(long, value_name = "SECONDS")]
    shrink_time: Option<u64>,
    /// Print a JSON object a line for each program
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    contestant: contestant::Options,
}

pub fn run(options: &Options) -> Result<bool> {
    let lineup = &options.contestant.lineup(&options.words, &[&options.reference, &options.generator])?;
    let problem = lineup.only_problem()?;
    let progress = console::progress(lineup.origins.len()).with_message("building");
    progress.tick();
    let build = |origin| (lineup.build(problem, origin, Build::ForStress), progress.inc(1)).0;
    let (trial, contestants): (_, Vec<_>) = rayon::join(
        || Trial::new(lineup, problem, options),
        || lineup.origins.par_iter().with_max_len(1).map(build).collect(),
    );
    drop(progress);
    let trial = &trial?;
    contestant::print_notes(contestants.iter().flatten());

    let mut report = Report::new(options, lineup, problem);
    let mut entrants = Vec::new();
    for (origin, contestant) in lineup.origins.iter().zip(contestants) {
        match contestant {
            Ok(contestant) => entrants.push(Entrant::new(contestant, lineup, problem, trial, options)?),
            Err(error) if options.json || lineup.origins.len() > 1 => {
                report.unbuilt(origin, contestant::unbuilt(&error));
            }
            Err(error) if contestant::unbuilt(&error).verdict == Verdict::CE => {
                return Err(anyhow!("the program does not compile: {error:#}"));
            }
            Err(error) => return Err(error),
        }
    }
    let started = Instant::now();
    let searched = Search { trial, options, report: &report }.run(&mut entrants);
    let passed = report.finish(&entrants, started.elapsed(), searched.as_ref().err());
    searched.map(|()| passed)
}
