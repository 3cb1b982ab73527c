//! `cargo xtask check`: makes each problem's file to submit, and judges it on its cases.
//!
//! Everything is built first, so that no compiler competes with a program that is being timed.

mod entry;
mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::entry::Entry;
use self::report::Report;
use crate::cases::{self, Case};
use crate::console::{self, note};
use crate::contestant::{self, Builder, Contestant};
use crate::text::counted;
use crate::verdict::{Outcome, Verdict};
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// The problems, or all if you name none. After one problem may come your .cpp, .c, .py or .rs file
    #[arg(value_name = "PROBLEM")]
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

pub fn run(mut options: Options) -> Result<bool> {
    options.contestant.take_source(&mut options.problems)?;
    let (workspace, options) = (&Workspace::with(&options.problems)?, &options);
    let builder = options.contestant.builder(workspace, options.problems.len() == 1)?;
    let problems = workspace.select(&options.problems)?;
    ensure!(
        problems.len() == 1 || options.cases.is_none() && options.contestant.command.is_none(),
        "--cases and --command are for one problem, so name one"
    );
    let progress = console::progress(problems.len()).with_message("building");
    progress.tick();
    let entries = problems.into_par_iter().with_max_len(1).map(|(name, problem)| {
        let entry = prepare(problem, &builder, options);
        progress.inc(1);
        (name, entry)
    });
    let entries: Vec<_> = entries.collect();
    drop(progress);
    let programs = entries.iter().filter_map(|(_, entry)| Some(&entry.as_ref().ok()?.built));
    contestant::print_notes(programs.clone());

    let is_brief = options.problems.is_empty() && entries.len() > 1;
    let mut report = Report::new(options.json, is_brief);
    for (name, entry) in &entries {
        match entry {
            Ok(entry) => entry.check(&mut report)?,
            Err(outcome) => report.unjudged(name, outcome),
        }
    }
    let passed = report.finish();
    if passed && !is_brief {
        programs.filter_map(|built| built.advice.as_ref()).for_each(|it| note(format_args!("judged {it}")));
    }
    Ok(passed)
}

/// An error fails this problem alone.
fn prepare<'a>(
    problem: Result<Problem<'a>>,
    builder: &Builder,
    options: &Options,
) -> Result<Entry<'a>, Outcome> {
    let fail = |error| Outcome::without_run(Verdict::FAIL, &error);
    let problem = problem.map_err(fail)?;
    let find_cases = || match &options.cases {
        Some(path) => cases::at(path),
        None => own_cases(&problem, builder),
    };
    let (built, tests) =
        rayon::join(|| builder.build(&problem), || Ok((builder.rules(&problem)?, find_cases()?)));
    let (rules, cases) = tests.map_err(fail)?;
    match built {
        Ok(built) => Ok(Entry { problem, rules, cases, built }),
        Err(error) if contestant::is_compile_error(&error) => Err(Outcome::without_run(Verdict::CE, &error)),
        Err(error) => Err(fail(error)),
    }
}

/// Someone else's program need not take more than the statement allows.
fn own_cases(problem: &Problem, builder: &Builder) -> Result<Vec<Case>> {
    let mut cases = cases::in_folder(&problem.cases())?;
    let beyond = cases.iter().filter(|case| case.is_beyond_the_statement()).count();
    if !builder.origin.is_the_solution() && 0 < beyond && beyond < cases.len() {
        note(format_args!("left out {} whose input the statement does not allow", counted(beyond, "case")));
        cases.retain(|case| !case.is_beyond_the_statement());
    }
    Ok(cases)
}
