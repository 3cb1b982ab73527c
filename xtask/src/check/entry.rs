//! Judges one problem's program on its cases.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use runner::{Runner, in_parallel};

use super::report::{Report, Subject};
use crate::cases::Case;
use crate::contestant::Contestant;
use crate::problem::Problem;
use crate::rerun::Rerun;
use crate::text::{EXCERPT_LINES, counted, excerpt, shown};
use crate::verdict::{Outcome, Rules, Verdict};
use crate::{console, text_file};

/// An input is shown only if all of it can be.
const SHORT_INPUT_BYTES: u64 = 4000;

/// A program that is ready to be judged.
pub struct Entry<'a> {
    pub problem: &'a Problem,
    pub rules: Rules,
    pub cases: Vec<Case>,
    pub contestant: Contestant,
}

impl Entry<'_> {
    pub fn check(&self, subject: &Subject, report: &mut Report) -> Result<()> {
        let progress = console::progress(self.cases.len()).with_message(report.title(subject));
        let judge = |runner: &mut Runner, at: usize| {
            let outcome = self.judge(runner, &self.cases[at]);
            progress.inc(1);
            Ok(outcome.unwrap_or_else(|error| Outcome::without_run(Verdict::FAIL, &error)))
        };
        let outcomes = in_parallel(self.cases.len(), |_| false, judge)?;
        drop(progress);

        let overtime = self.overtime(&outcomes);
        report.heading(subject, &self.rules, &outcomes, overtime.is_some());
        let rerun = Rerun::new(self.problem, &self.contestant.origin);
        for (case, outcome) in self.cases.iter().zip(outcomes) {
            report.case(subject, Some(&case.name), outcome.clone(), || {
                rerun.explain(case.input_and_any_answer().ok()?.0, &outcome)
            });
        }
        if let Some(outcome) = overtime {
            report.case(subject, None, outcome, || None);
        }
        Ok(())
    }

    fn judge(&self, runner: &mut Runner, case: &Case) -> Result<Outcome> {
        let ((input, expected), output) = (case.files(|| self.rules.has_checker())?, runner.fresh("output"));
        let mut outcome =
            self.rules.judge(runner, &self.contestant.built.program, input, &output, expected)?;
        if outcome.verdict != Verdict::AC {
            outcome.add(&shown_input(input)?);
        }
        Ok(outcome)
    }

    /// A TLE for the whole problem, if its cases are too slow together, though none is alone.
    fn overtime(&self, outcomes: &[Outcome]) -> Option<Outcome> {
        let limit = self.rules.total_cpu?;
        let cpu: Duration = outcomes.iter().map(|outcome| outcome.cpu).sum();
        if cpu <= limit || outcomes.iter().any(|outcome| outcome.verdict == Verdict::TLE) {
            return None;
        }
        let detail = format!(
            "{} took {} ms of CPU time together, and the limit of {} ms is for all of them",
            counted(outcomes.len(), "case"),
            cpu.as_millis(),
            limit.as_millis()
        );
        Some(Outcome { verdict: Verdict::TLE, detail, cpu, memory_kb: 0 })
    }
}

/// The input itself if it is short, and otherwise where it is.
fn shown_input(path: &Path) -> Result<String> {
    let bytes = path.metadata()?.len();
    if bytes <= SHORT_INPUT_BYTES {
        let input = text_file::read(path)?;
        if input.split_inclusive(|&byte| byte == b'\n').count() <= EXCERPT_LINES {
            return Ok(format!("input:\n{}", excerpt(&input)));
        }
    }
    Ok(format!("input: {}, of {bytes} bytes", shown(path)))
}
