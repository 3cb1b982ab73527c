//! Judges one run of a program, as an online judge does.

mod compare;
mod ending;
mod nonsense;
mod outcome;
mod testlib;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use bstr::ByteSlice;
use jury_protocol::Ruling;
use runner::{Limits, Program, Runner};

pub use self::ending::succeeded;
pub use self::outcome::{Outcome, Verdict};
use self::testlib::TestlibChecker;
use crate::juries::Jury;
use crate::problem::{Problem, Tolerance};
use crate::source::Built;
use crate::text::{indented, shown, spelled_out, tail};
use crate::text_file;

/// Output may be this long, or twice the expected output if that is more.
const OUTPUT_BYTES: u64 = 64 << 20;

/// How a right output is told from a wrong one.
enum Method {
    /// With the expected output, unless the problem's jury has a checker.
    Comparison(Option<Tolerance>, Option<Jury>),
    Testlib(TestlibChecker),
}

/// A problem's limits, and its way to tell a right output.
pub struct Rules {
    /// For one test.
    pub limits: Limits,
    /// The CPU time for all tests together, where the judge limits that.
    pub total_cpu: Option<Duration>,
    method: Arc<Method>,
}

impl Rules {
    pub fn of(problem: &Problem, checker: Option<Built>) -> Result<Rules> {
        let settings = &problem.settings;
        if let Some(obstacle) = settings.io.obstacle() {
            bail!("{obstacle}, and `io` in {} says that this is one", problem.manifest());
        }
        let jury = Jury::of(problem)?;
        let method = match checker {
            Some(checker) => Method::Testlib(TestlibChecker::new(checker)?),
            None => Method::Comparison(settings.tolerance, jury),
        };
        let time = Duration::from_millis(settings.time_limit_ms.get().into());
        let test_time = settings.test_time_limit_ms.map(|limit| Duration::from_millis(limit.get().into()));
        let is_total =
            test_time.is_some() || problem.judge.as_ref().is_some_and(|judge| judge.total_time_limit);
        let limits = Limits {
            cpu: test_time.unwrap_or(time).min(time),
            memory_kb: problem.memory_kb.into(),
            memory: problem.judge.as_ref().map(|judge| judge.memory).unwrap_or_default(),
            stack_kb: u64::from(problem.stack_bytes()) / 1024,
            output_bytes: OUTPUT_BYTES,
        };
        Ok(Rules { limits, total_cpu: is_total.then_some(time), method: Arc::new(method) })
    }

    /// This may have to build the juries.
    pub fn has_checker(&self) -> Result<bool> {
        Ok(matches!(*self.method, Method::Testlib(_)) || self.is_checked_by_a_jury()?)
    }

    pub fn is_checked_by_a_jury(&self) -> Result<bool> {
        match &*self.method {
            Method::Comparison(_, Some(jury)) => jury.has_checker(),
            _ => Ok(false),
        }
    }

    /// With other time limits: for each test, and for all together.
    pub fn with_time(&self, change: impl Fn(Duration) -> Duration) -> Rules {
        let limits = Limits { cpu: change(self.limits.cpu), ..self.limits };
        Rules { limits, total_cpu: self.total_cpu.map(change), method: self.method.clone() }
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
        if verdict != Verdict::AC
            && let Some(hint) = hint_on_files(runner, program)
        {
            outcome.add(&hint);
        }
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
        let (tolerance, jury) = match &*self.method {
            Method::Comparison(tolerance, jury) => (*tolerance, jury),
            Method::Testlib(checker) => return checker.rule(runner, input, output, expected),
        };
        let compare = |tolerance| {
            let expected = expected.context("there is no expected output")?;
            compare::compare(&text_file::read(expected)?, &fs::read(output)?, tolerance)
                .with_context(|| format!("cannot use {}", shown(expected)))
        };
        match jury {
            // The expected output is right under any checker, so judging need not wait for the juries to be built.
            _ if matches!(compare(None), Ok(Ruling::Accepted)) => Ok(Ruling::Accepted),
            Some(jury) if jury.has_checker()? => jury.rule(input, output),
            _ => compare(tolerance),
        }
    }
}

/// For a program that may be reading or writing files, which is how many students try theirs at home.
fn hint_on_files(runner: &Runner, program: &Program) -> Option<String> {
    const ADVICE: &str = "A judge uses only standard input and output";
    if program.arguments.is_empty()
        && fs::read(&program.path).is_ok_and(|code| code.contains_str(b"freopen\0"))
    {
        return Some(format!(
            "The program calls `freopen`. {ADVICE}, so remove that line. \
                 `#ifndef ONLINE_JUDGE` hides it only from a judge that defines that name"
        ));
    }
    let name = spelled_out(runner.files_left().first()?.file_name()?);
    Some(format!("The program wrote the file {name}. {ADVICE}"))
}
