//! `cargo xtask check`: judges each problem on its cases.
//!
//! Everything is built first, so that no compiler competes with a program that is being timed.

mod entry;
mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::entry::Entry;
use self::report::Report;
use crate::cases;
use crate::console::{self, note};
use crate::contestant::Contestant;
use crate::verdict::{Outcome, Rules, Verdict};
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// Crate names or numbers; none means all
    problems: Vec<String>,
    #[command(flatten)]
    contestant: Contestant,
    /// Take the cases from this folder, or only the case of this file
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Print a JSON object a line for each case
    #[arg(long)]
    json: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let (problems, contestant) = (workspace.select(&options.problems)?, &options.contestant);
    ensure!(
        problems.len() == 1 || options.cases.is_none() && contestant.command.is_none(),
        "--cases and --command are for one problem, so name one"
    );
    let progress = console::progress(problems.len()).with_message("building");
    progress.tick();
    let entries = problems.into_par_iter().with_max_len(1).map(|(name, problem)| {
        let entry = prepare(problem, options)?;
        progress.inc(1);
        Ok((name, entry))
    });
    let entries: Vec<_> = entries.collect::<Result<_>>()?;
    drop(progress);

    let is_brief = options.problems.is_empty() && entries.len() > 1;
    let mut report = Report::new(options.json, is_brief);
    for (name, entry) in &entries {
        match entry {
            Ok(entry) => entry.check(&mut report)?,
            Err(outcome) => report.unjudged(name, outcome),
        }
    }
    let has_c_form = |entry: &Entry| entry.problem.judge.is_some_and(|judge| judge.c.is_some());
    let chose_program =
        contestant.lang.is_some() || contestant.command.is_some() || contestant.rustc.is_some();
    if !chose_program
        && contestant.can_judge_c()
        && entries.iter().any(|(_, entry)| entry.as_ref().is_ok_and(has_c_form))
    {
        note("this left out the C form, which `--lang c` judges");
    }
    Ok(report.finish())
}

/// The outer error is a mistake on the command line. The inner one fails this problem alone.
fn prepare<'a>(problem: Result<Problem<'a>>, options: &Options) -> Result<Result<Entry<'a>, Outcome>> {
    let fail = |verdict, error| Ok(Err(Outcome::without_run(verdict, &error)));
    let problem = match problem {
        Ok(problem) => problem,
        Err(error) => return fail(Verdict::FAIL, error),
    };
    let find_cases = || match &options.cases {
        Some(path) => cases::at(path),
        None => cases::in_folder(&problem.cases()),
    };
    let (program, tests) = rayon::join(
        || options.contestant.build(&problem, options.problems.len() == 1),
        || Ok((Rules::of(&problem)?, find_cases()?)),
    );
    let is_a_bundle = options.contestant.command.is_none();
    match (program?, tests) {
        (Ok(program), Ok((rules, cases))) => Ok(Ok(Entry { problem, rules, cases, program, is_a_bundle })),
        (_, Err(error)) => fail(Verdict::FAIL, error),
        (Err(error), _) => fail(Verdict::CE, error),
    }
}
