//! `check`: judges programs on their problem's cases.
//!
//! Everything is built first, so that no compiler competes with a program that is being timed.

mod entry;
mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;

use self::entry::Entry;
use self::report::{Report, Subject};
use crate::cases::{self, Case};
use crate::console::{self, note};
use crate::contestant::{self, Lineup, Origin};
use crate::problem::{Home, Problem};
use crate::source::Build;
use crate::text::counted;
use crate::verdict::{Outcome, Verdict};

#[derive(clap::Args)]
pub struct Options {
    /// Your .cpp, .c, .py or .rs files, after a problem if it is a known one. Or problems, for their Rust solutions
    #[arg(value_name = "PROBLEM|FILE")]
    words: Vec<String>,
    /// Take the cases from this folder, or only the case of this file [default: the problem's, or those beside your file]
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Print a JSON object a line for each case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    contestant: contestant::Options,
}

pub fn run(options: &Options) -> Result<bool> {
    let lineup = &options.contestant.lineup(&options.words, &[])?;
    let is_for_solutions = lineup.origins[0].is_the_solution();
    ensure!(
        lineup.problems.len() == 1 || is_for_solutions && options.cases.is_none(),
        "--cases and --command are for one problem, so name one"
    );
    let progress = console::progress(lineup.problems.len() * lineup.origins.len()).with_message("building");
    progress.tick();
    let entries = lineup.problems.par_iter().with_max_len(1).flat_map(|(name, problem)| {
        let subjects = lineup.origins.iter().map(|origin| Subject::new(name, origin));
        subjects.zip(prepare(lineup, problem, options, &progress)).collect_vec()
    });
    let entries: Vec<_> = entries.collect();
    drop(progress);
    let contestants = entries.iter().filter_map(|(_, entry)| Some(&entry.as_ref().ok()?.contestant));
    contestant::print_notes(contestants.clone());

    let is_a_class = lineup.origins.len() > 1;
    let is_brief = is_a_class || options.words.is_empty() && entries.len() > 1;
    let mut report = Report::new(options.json, is_brief, is_a_class);
    for (subject, entry) in &entries {
        match entry {
            Ok(entry) => entry.check(subject, &mut report)?,
            Err(outcome) => report.unjudged(subject, outcome),
        }
    }
    let passed = report.finish();
    if passed && !is_brief {
        contestants
            .filter_map(|it| it.remarks.advice.as_ref())
            .for_each(|it| note(format_args!("judged {it}")));
        let judges =
            lineup.problems.iter().flat_map(|(_, problem)| problem).flat_map(|problem| &problem.judge);
        judges.filter(|_| is_for_solutions).flat_map(|judge| &judge.rule).for_each(note);
    }
    Ok(passed)
}

/// An entry for each program. An error fails this problem or that program alone.
fn prepare<'a>(
    lineup: &Lineup,
    problem: &'a Result<Problem>,
    options: &Options,
    progress: &ProgressBar,
) -> Vec<Result<Entry<'a>, Outcome>> {
    let fail = |error: &anyhow::Error| Outcome::without_run(Verdict::FAIL, error);
    let problem = match problem {
        Ok(problem) => problem,
        Err(error) => return lineup.origins.iter().map(|_| Err(fail(error))).collect(),
    };
    let build = |origin| (lineup.build(problem, origin, Build::AsTheJudge), progress.inc(1)).0;
    let (contestants, rules): (Vec<_>, _) = rayon::join(
        || lineup.origins.par_iter().with_max_len(1).map(build).collect(),
        || lineup.rules(problem),
    );
    let enter = |contestant: Result<_>| {
        let rules = rules.as_ref().map_err(fail)?;
        let contestant = contestant.map_err(|error| contestant::unbuilt(&error))?;
        let rules = lineup.rules_for(&contestant, problem, rules);
        let cases = match &options.cases {
            Some(path) => cases::at(path),
            None if problem.home == Home::Folder => contestant.origin.cases_beside(&lineup.origins, &rules),
            None => own_cases(problem, &contestant.origin),
        };
        Ok(Entry { problem, rules, cases: cases.map_err(|error| fail(&error))?, contestant })
    };
    contestants.into_iter().map(enter).collect()
}

/// Someone else's program need not take more than the statement allows.
fn own_cases(problem: &Problem, origin: &Origin) -> Result<Vec<Case>> {
    let mut cases = cases::in_folder(&problem.cases())?;
    let beyond = cases.iter().filter(|case| case.is_beyond_the_statement()).count();
    if !origin.is_the_solution() && 0 < beyond && beyond < cases.len() {
        note(format_args!("left out {} whose input the statement does not allow", counted(beyond, "case")));
        cases.retain(|case| !case.is_beyond_the_statement());
    }
    Ok(cases)
}
