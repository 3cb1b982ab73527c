//! `cargo xtask check`: judges each problem on its cases.
//!
//! Everything is built first, so that no compiler competes with a program that is being timed.

mod report;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use runner::{Program, Runner, in_parallel};

use self::report::Report;
use crate::cases::{self, Case};
use crate::console::{self, note};
use crate::contestant::Contestant;
use crate::rerun::Rerun;
use crate::saved;
use crate::text::{EXCERPT_LINES, counted, excerpt};
use crate::verdict::{Outcome, Rules, Verdict};
use crate::workspace::{Problem, Workspace};

/// An input is shown only if all of it can be.
const SHORT_INPUT_BYTES: u64 = 4000;
/// After this long, a problem's further failures are not run again.
const RERUN_TIME: Duration = Duration::from_secs(10);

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

/// A problem that is ready to be judged.
struct Entry<'a> {
    problem: Problem<'a>,
    rules: Rules,
    cases: Vec<Case>,
    program: Program,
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
            Ok(entry) => entry.check(contestant, &mut report)?,
            Err(outcome) => report.unjudged(name, outcome),
        }
    }
    let has_c_form = |entry: &Entry| entry.problem.judge.is_some_and(|judge| judge.c.is_some());
    let chose_program =
        contestant.lang.is_some() || contestant.command.is_some() || contestant.rustc.is_some();
    if !chose_program && entries.iter().any(|(_, entry)| entry.as_ref().is_ok_and(has_c_form)) {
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
        || options.contestant.build(problem.workspace, &problem),
        || Ok((Rules::of(&problem)?, find_cases()?)),
    );
    match (program?, tests) {
        (Ok(program), Ok((rules, cases))) => Ok(Ok(Entry { problem, rules, cases, program })),
        (_, Err(error)) => fail(Verdict::FAIL, error),
        (Err(error), _) => fail(Verdict::CE, error),
    }
}

impl Entry<'_> {
    fn check(&self, contestant: &Contestant, report: &mut Report) -> Result<()> {
        let name = self.problem.name;
        let progress = console::progress(self.cases.len()).with_message(name.to_owned());
        let judge = |runner: &mut Runner, at: usize| {
            let outcome = self.judge(runner, &self.cases[at]);
            progress.inc(1);
            Ok(outcome.unwrap_or_else(|error| Outcome::without_run(Verdict::FAIL, &error)))
        };
        let outcomes = in_parallel(self.cases.len(), |_| false, judge)?;
        drop(progress);

        let overtime = self.overtime(&outcomes);
        report.problem(name, &self.rules, &outcomes, overtime.is_some());
        let (rerun, started) = (Rerun::new(&self.problem), Instant::now());
        for (case, outcome) in self.cases.iter().zip(outcomes) {
            let may_rerun = outcome.verdict != Verdict::AC && contestant.command.is_none();
            let verdict = outcome.verdict;
            report.case(name, Some(&case.name), outcome, || {
                if !may_rerun || started.elapsed() > RERUN_TIME {
                    return None;
                }
                let (input, _) = case.files(self.rules.has_checker()).ok()?;
                rerun.panic(&mut Runner::new().ok()?, input, verdict)
            });
        }
        if let Some(outcome) = overtime {
            report.case(name, None, outcome, || None);
        }
        Ok(())
    }

    fn judge(&self, runner: &mut Runner, case: &Case) -> Result<Outcome> {
        let ((input, expected), output) = (case.files(self.rules.has_checker())?, runner.fresh("output"));
        let mut outcome = self.rules.judge(runner, &self.program, input, &output, expected)?;
        if outcome.verdict != Verdict::AC {
            outcome.add(&shown_input(input)?);
        }
        Ok(outcome)
    }

    /// A TLE for the whole problem, if its cases are too slow together, though none is alone.
    fn overtime(&self, outcomes: &[Outcome]) -> Option<Outcome> {
        let (limit, cpu) = (self.rules.total_cpu?, outcomes.iter().map(|outcome| outcome.cpu).sum());
        if cpu <= limit || outcomes.iter().any(|outcome| outcome.verdict == Verdict::TLE) {
            return None;
        }
        let detail = format!(
            "{} took {} ms of CPU time together, and the limit of {} ms is for all of them",
            counted(outcomes.len(), "case"),
            Duration::as_millis(&cpu),
            limit.as_millis()
        );
        Some(Outcome { verdict: Verdict::TLE, detail, cpu, memory_kb: 0 })
    }
}

/// The input itself if it is short, and otherwise where it is.
fn shown_input(path: &Path) -> Result<String> {
    let bytes = path.metadata()?.len();
    if bytes <= SHORT_INPUT_BYTES {
        let input = saved::read(path)?;
        if input.split_inclusive(|&byte| byte == b'\n').count() <= EXCERPT_LINES {
            return Ok(format!("input:\n{}", excerpt(&input)));
        }
    }
    Ok(format!("input: {}, of {bytes} bytes", Workspace::shown(path)))
}
