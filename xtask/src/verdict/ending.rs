//! What the way in which a program ended says, before its output is looked at.

use anyhow::{Error, Result, anyhow};
use runner::{Ending, Limits, Memory, Run, Runner};

use super::outcome::Verdict;
use crate::text::{memory, tail};

/// What the runtimes of Rust, C++, Python and Java say when an allocation is refused.
const OUT_OF_MEMORY: [&str; 3] = ["memory allocation", "bad_alloc", "MemoryError"];

/// An error unless a helper, which runs under generous limits, ended well.
pub fn succeeded(runner: &Runner, run: &Run, helper: &str) -> Result<()> {
    if run.ending == Ending::Exited(0) { Ok(()) } else { Err(helper_failure(runner, run, helper)) }
}

/// Says how a helper ended, and what it wrote last.
pub fn helper_failure(runner: &Runner, run: &Run, helper: &str) -> Error {
    let stderr = tail(&runner.stderr()).unwrap_or_default();
    let how = failure(run, Limits::GENEROUS, &stderr).map(|(_, how)| how).unwrap_or_default();
    anyhow!("{}", format!("{helper} failed: {how}\n{stderr}").trim_end())
}

/// The verdict and its reason, unless the program ended well.
pub fn failure(run: &Run, limits: Limits, stderr: &str) -> Option<(Verdict, String)> {
    let was_refused_memory = OUT_OF_MEMORY.iter().any(|words| stderr.contains(words));
    let crash = if was_refused_memory { Verdict::MLE } else { Verdict::RE };
    Some(match &run.ending {
        Ending::Exited(0) => return None,
        Ending::Exited(code) => (crash, format!("exit code {code}")),
        Ending::Killed(how) => (crash, how.clone()),
        Ending::OutOfTime => (Verdict::TLE, format!("more than {} ms of CPU time", limits.cpu.as_millis())),
        Ending::Idle => (Verdict::TLE, format!("asleep or waiting for {} ms", limits.idle().as_millis())),
        Ending::OutOfMemory if limits.memory == Memory::Mapped => (
            Verdict::MLE,
            format!(
                "more than {}. This judge also counts memory that is never touched",
                memory(limits.memory_kb)
            ),
        ),
        Ending::OutOfMemory => (Verdict::MLE, format!("more than {}", memory(limits.memory_kb))),
        Ending::TooMuchOutput => {
            (Verdict::OLE, format!("more than {} MB of output", limits.output_bytes >> 20))
        }
        Ending::TooManyProcesses => (Verdict::RE, "it started too many processes".to_owned()),
    })
}
