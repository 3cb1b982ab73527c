//! Judges one run of a program, as an online judge does.

mod compare;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use runner::{Ending, Limits, Program, Run, Runner};
use serde::Serialize;

use crate::juries;
use crate::ruling::Ruling;
use crate::workspace::{Problem, Workspace};

/// Output may be this long, or twice the expected output if that is more.
const OUTPUT_BYTES: u64 = 64 << 20;
/// What the runtimes of Rust, C++, Python and Java say when an allocation is refused.
const OUT_OF_MEMORY: [&str; 3] = ["memory allocation", "bad_alloc", "MemoryError"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[allow(clippy::upper_case_acronyms)]
pub enum Verdict {
    AC,
    WA,
    PE,
    TLE,
    MLE,
    OLE,
    RE,
    CE,
    /// The case could not be judged, through no fault of the program.
    FAIL,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Why, in a few lines.
    pub detail: String,
    pub cpu: Duration,
    pub memory_kb: u64,
}

impl Outcome {
    pub fn without_run(verdict: Verdict, error: &anyhow::Error) -> Outcome {
        Outcome { verdict, detail: format!("{error:#}"), cpu: Duration::ZERO, memory_kb: 0 }
    }
}

enum Checker {
    Comparison,
    Jury(juries::Checker),
    Testlib(Program),
}

/// A problem's limits, and its way to tell a right output.
pub struct Rules {
    pub limits: Limits,
    checker: Checker,
}

impl Rules {
    pub fn of(problem: &Problem) -> Result<Rules> {
        let settings = &problem.settings;
        let checker = match (&settings.checker, juries::Checker::of(problem)?) {
            (Some(command), _) => Checker::Testlib(problem.command("checker", command)?),
            (None, Some(checker)) => Checker::Jury(checker),
            (None, None) => Checker::Comparison,
        };
        let cpu = Duration::from_millis(settings.time_limit_ms.get().into());
        let memory_kb = u64::from(settings.memory_limit_mb.get()) * 1024;
        Ok(Rules { limits: Limits { cpu, memory_kb, output_bytes: OUTPUT_BYTES }, checker })
    }

    pub fn has_checker(&self) -> bool {
        !matches!(self.checker, Checker::Comparison)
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
        let expected_bytes = expected.map(fs::metadata).transpose()?.map_or(0, |file| file.len());
        let limits = Limits { output_bytes: self.limits.output_bytes.max(2 * expected_bytes), ..self.limits };
        let run = runner.run(program, Some(input), Some(output), limits)?;
        let (verdict, detail) = match failure(runner, &run, limits)? {
            Some(failure) => failure,
            None => match self.rule(runner, input, output, expected)? {
                Ruling::Accepted => (Verdict::AC, String::new()),
                Ruling::Presentation(detail) => (Verdict::PE, detail),
                Ruling::Wrong(detail) => (Verdict::WA, detail),
            },
        };
        Ok(Outcome { verdict, detail, cpu: run.cpu, memory_kb: run.memory_kb })
    }

    fn rule(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        expected: Option<&Path>,
    ) -> Result<Ruling> {
        match &self.checker {
            Checker::Comparison => {
                let path = expected.context("there is no expected output")?;
                let expected = fs::read(path)?;
                ensure!(
                    !expected.starts_with(b"\xff\xfe") && !expected.starts_with(b"\xfe\xff"),
                    "{} is UTF-16. Save it as UTF-8",
                    Workspace::shown(path)
                );
                Ok(compare::compare(&expected, &fs::read(output)?))
            }
            Checker::Jury(checker) => checker.rule(input, output),
            Checker::Testlib(checker) => {
                let (nothing, remarks) = (runner.file("nothing", b"")?, runner.fresh("remarks"));
                let files = [input, output, expected.unwrap_or(&nothing)]
                    .map(std::path::absolute)
                    .into_iter()
                    .collect::<Result<Vec<_>, _>>()?;
                let run = runner.run(
                    &checker.with(files.iter().map(|file| file.display())),
                    None,
                    Some(&remarks),
                    Limits::GENEROUS,
                )?;
                let remarks = [runner.complaints()?, runner::tail(&remarks)?].join("\n").trim().to_owned();
                match run.ending {
                    Ending::Exited(0) => Ok(Ruling::Accepted),
                    Ending::Exited(1) => Ok(Ruling::Wrong(remarks)),
                    Ending::Exited(2) => Ok(Ruling::Presentation(remarks)),
                    _ => succeeded(runner, &run, "the checker").map(|()| Ruling::Accepted),
                }
            }
        }
    }
}

/// An error unless a helper, which runs under generous limits, ended well.
pub fn succeeded(runner: &Runner, run: &Run, helper: &str) -> Result<()> {
    match failure(runner, run, Limits::GENEROUS)? {
        Some((_, detail)) => anyhow::bail!("{helper} failed: {detail}"),
        None => Ok(()),
    }
}

fn failure(runner: &Runner, run: &Run, limits: Limits) -> Result<Option<(Verdict, String)>> {
    let crashed = |how: String| {
        let complaints = runner.complaints()?;
        let verdict = if OUT_OF_MEMORY.iter().any(|words| complaints.contains(words)) {
            Verdict::MLE
        } else {
            Verdict::RE
        };
        anyhow::Ok((verdict, format!("{how}\n{complaints}").trim_end().to_owned()))
    };
    Ok(Some(match &run.ending {
        Ending::Exited(0) => return Ok(None),
        Ending::Exited(code) => crashed(format!("exit code {code}"))?,
        Ending::Killed(signal) => crashed(signal.clone())?,
        Ending::OutOfTime => (Verdict::TLE, format!("more than {} ms of CPU time", limits.cpu.as_millis())),
        Ending::Idle => {
            (Verdict::TLE, format!("still running after {} ms on the clock", limits.wall().as_millis()))
        }
        Ending::OutOfMemory => (Verdict::MLE, format!("more than {} MB", limits.memory_kb / 1024)),
        Ending::TooMuchOutput => {
            (Verdict::OLE, format!("more than {} MB of output", limits.output_bytes >> 20))
        }
        Ending::TooManyProcesses => (Verdict::RE, "it started too many processes".to_owned()),
    }))
}
