//! Judges one run of a program, as an online judge does.

mod compare;
mod ending;
mod nonsense;
mod outcome;
mod testlib;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use runner::{Limits, Program, Runner};

pub use self::ending::succeeded;
pub use self::outcome::{Outcome, Verdict};
use self::testlib::TestlibChecker;
use crate::juries::JuryChecker;
use crate::ruling::Ruling;
use crate::text::{indented, tail};
use crate::text_file;
use crate::workspace::{Problem, Tolerance, Workspace};

/// Output may be this long, or twice the expected output if that is more.
const OUTPUT_BYTES: u64 = 64 << 20;

/// How a right output is told from a wrong one.
enum Method {
    Comparison(Option<Tolerance>),
    Jury(JuryChecker),
    Testlib(TestlibChecker),
}

/// A problem's limits, and its way to tell a right output.
pub struct Rules {
    /// For one test.
    pub limits: Limits,
    /// The CPU time for all tests together, where the judge limits that.
    pub total_cpu: Option<Duration>,
    method: Method,
}

impl Rules {
    pub fn of(problem: &Problem) -> Result<Rules> {
        let settings = &problem.settings;
        if let Some(obstacle) = settings.io.obstacle() {
            bail!("{obstacle}, and `io` in {} says that this is one", problem.manifest());
        }
        let method = match (&settings.checker, JuryChecker::of(problem)?) {
            (Some(command), _) => Method::Testlib(TestlibChecker::new(problem, command)?),
            (None, Some(checker)) => Method::Jury(checker),
            (None, None) => Method::Comparison(settings.tolerance),
        };
        let time = Duration::from_millis(settings.time_limit_ms.get().into());
        let test_time = settings.test_time_limit_ms.map(|limit| Duration::from_millis(limit.get().into()));
        let is_total = test_time.is_some() || problem.judge.is_some_and(|judge| judge.total_time_limit);
        let memory_mb = settings.memory_limit_mb;
        let stack_mb = problem.judge.and_then(|judge| judge.stack_limit_mb).unwrap_or(memory_mb);
        let limits = Limits {
            cpu: test_time.unwrap_or(time).min(time),
            memory_kb: u64::from(memory_mb.get()) * 1024,
            memory: problem.judge.map(|judge| judge.memory).unwrap_or_default(),
            stack_kb: u64::from(stack_mb.get()) * 1024,
            output_bytes: OUTPUT_BYTES,
        };
        Ok(Rules { limits, total_cpu: is_total.then_some(time), method })
    }

    pub fn has_checker(&self) -> bool {
        !matches!(self.method, Method::Comparison(_))
    }

    /// Runs `program` on `input`, leaving what it prints at `output`. An error is the judge's own.
    pub fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Path,
        output: &Path,
        expected: Option<&Path>,
    ) -> Result<Outcome> {
        let input = text_file::plain(input, runner, "plain-input")?;
        let expected_bytes = expected.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
        let limits = Limits { output_bytes: self.limits.output_bytes.max(2 * expected_bytes), ..self.limits };
        let run = runner.run(program, Some(&input), Some(output), limits)?;
        let stderr = tail(&runner.stderr())?;
        let (verdict, detail) = match ending::failure(&run, limits, &stderr) {
            Some(failure) => failure,
            None => match self.rule(runner, &input, output, expected)? {
                Ruling::Accepted => (Verdict::AC, String::new()),
                Ruling::Presentation(detail) => (Verdict::PE, detail),
                Ruling::Wrong(detail) => (Verdict::WA, detail),
            },
        };
        let mut outcome = Outcome { verdict, detail, cpu: run.cpu, memory_kb: run.memory_kb };
        if verdict != Verdict::AC && !stderr.is_empty() {
            outcome.add(&format!("stderr:\n{}", indented(&stderr, 4)));
        }
        Ok(outcome)
    }

    fn rule(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        expected: Option<&Path>,
    ) -> Result<Ruling> {
        match &self.method {
            Method::Comparison(tolerance) => {
                let expected = expected.context("there is no expected output")?;
                compare::compare(&text_file::read(expected)?, &fs::read(output)?, *tolerance)
                    .with_context(|| format!("cannot use {}", Workspace::shown(expected)))
            }
            Method::Jury(checker) => checker.rule(input, output),
            Method::Testlib(checker) => checker.rule(runner, input, output, expected),
        }
    }
}
