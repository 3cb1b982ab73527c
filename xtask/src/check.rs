//! `cargo xtask check`: judges each problem on its cases.

mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use runner::{Runner, in_parallel};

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
    /// Take the cases from this folder
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Print a JSON object a line for each case
    #[arg(long)]
    json: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let (problems, contestant) = (workspace.problems(&options.problems)?, &options.contestant);
    ensure!(
        problems.len() == 1 || options.cases.is_none() && contestant.command.is_none(),
        "--cases and --command are for one problem, so name one"
    );
    let mut report = Report::new(options.json);
    for problem in &problems {
        check(workspace, problem, options, &mut report)?;
    }
    let judge_may_need_c =
        problems.iter().any(|problem| problem.judge.is_some_and(|judge| judge.c.is_some()));
    if judge_may_need_c
        && contestant.lang.is_none()
        && contestant.command.is_none()
        && contestant.rustc.is_none()
    {
        note("this left out the C form, which `--lang c` judges");
    }
    Ok(report.finish())
}

fn check(workspace: &Workspace, problem: &Problem, options: &Options, report: &mut Report) -> Result<()> {
    let rules = Rules::of(problem)?;
    report.problem(problem, rules.limits);
    let cases = match cases::in_folder(options.cases.as_ref().unwrap_or(&problem.cases())) {
        Ok(cases) => cases,
        Err(error) => {
            report.case(problem, None, &Outcome::without_run(Verdict::FAIL, &error));
            return Ok(());
        }
    };
    let program = match options.contestant.build(workspace, problem)? {
        Ok(program) => program,
        Err(error) => {
            report.case(problem, None, &Outcome::without_run(Verdict::CE, &error));
            return Ok(());
        }
    };
    let progress = console::progress(cases.len());
    let judge = |runner: &mut Runner, at: usize| {
        let (files, output) = (cases[at].files(rules.has_checker()), runner.fresh("output"));
        let outcome =
            files.and_then(|(input, expected)| rules.judge(runner, &program, input, &output, expected));
        progress.inc(1);
        Ok(outcome.unwrap_or_else(|error| Outcome::without_run(Verdict::FAIL, &error)))
    };
    let outcomes = in_parallel(cases.len(), |_| false, judge)?;
    drop(progress);
    cases.iter().zip(&outcomes).for_each(|(case, outcome)| report.case(problem, Some(&case.name), outcome));
    Ok(())
}
