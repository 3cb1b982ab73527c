//! Runs programs that cannot be trusted to end, to stay small or to clean up.
//!
//! Each [`Runner`] has a warden: a second, nearly empty copy of this tool that starts the programs.
//! A program's peak memory counts that of the process that forked it, so that one must be small.
//! And the warden outlives this process, however that dies, for long enough to end the program.

mod os;
pub mod warden;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

/// A program with its arguments.
#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    pub folder: PathBuf,
}

impl Program {
    pub fn at(path: PathBuf) -> Program {
        Program { path, arguments: Vec::new(), folder: ".".into() }
    }

    /// A command as a user writes it, to be run in `folder`. Quotes work as in a shell.
    pub fn parse(command: &str, folder: &Path) -> Result<Program> {
        let words = shlex::split(command).with_context(|| format!("`{command}` has an unclosed quote"))?;
        let needs_shell = words.iter().any(|word| ["|", "||", "&&", ";", "<", ">"].contains(&word.as_str()));
        ensure!(!needs_shell, "`{command}` needs a shell. Write it as: sh -c '...'");
        let (name, arguments) = words.split_first().context("a command is empty")?;
        let folder = std::path::absolute(folder)?;
        let Ok(path) = which::which_in(name, std::env::var_os("PATH"), &folder) else {
            bail!(
                "cannot run `{name}`: there is no such program. \
                 A local one is written `./{}`, and must be executable",
                name.trim_start_matches("./")
            )
        };
        Ok(Program { path, arguments: arguments.to_vec(), folder })
    }

    pub fn with(&self, more: impl IntoIterator<Item = impl ToString>) -> Program {
        let mut program = self.clone();
        program.arguments.extend(more.into_iter().map(|argument| argument.to_string()));
        program
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// For generators, references, checkers and benchmarks, which only must not run wild.
    pub const GENEROUS: Limits =
        Limits { cpu: Duration::from_secs(30), memory_kb: 4 << 20, output_bytes: 1 << 30 };

    /// A program that waits uses no CPU, so the clock has a limit too.
    pub fn wall(self) -> Duration {
        self.cpu * 2 + Duration::from_millis(500)
    }
}

#[derive(Serialize, Deserialize)]
struct Job {
    program: Program,
    input: Option<PathBuf>,
    output: Option<PathBuf>,
    limits: Limits,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    /// With the system's words for it.
    Killed(String),
    OutOfTime,
    Idle,
    OutOfMemory,
    TooMuchOutput,
    TooManyProcesses,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}

pub struct Runner {
    warden: Child,
    replies: BufReader<ChildStdout>,
    scratch: TempDir,
}

impl Runner {
    pub fn new() -> Result<Runner> {
        let scratch = tempfile::tempdir()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(warden::COMMAND).arg(scratch.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        os::detach(&mut command);
        let mut warden = command.spawn()?;
        let replies = BufReader::new(warden.stdout.take().context("the warden has no output")?);
        Ok(Runner { warden, replies, scratch })
    }

    /// A path in this runner's own folder, with nothing at it.
    pub fn fresh(&self, name: &str) -> PathBuf {
        let path = self.scratch.path().join(name);
        // Rewriting a file in place makes some file systems flush it, which is slower.
        let _ = fs::remove_file(&path);
        path
    }

    /// A file in this runner's own folder.
    pub fn file(&self, name: &str, contents: &[u8]) -> Result<PathBuf> {
        let path = self.fresh(name);
        fs::write(&path, contents)?;
        Ok(path)
    }

    /// Runs `program` between two files. `None` stands for no input, or for output thrown away.
    pub fn run(
        &mut self,
        program: &Program,
        input: Option<&Path>,
        output: Option<&Path>,
        limits: Limits,
    ) -> Result<Run> {
        let job = Job {
            program: program.clone(),
            input: input.map(Path::to_owned),
            output: output.map(Path::to_owned),
            limits,
        };
        let requests = self.warden.stdin.as_mut().context("the warden has no input")?;
        requests.write_all((serde_json::to_string(&job)? + "\n").as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let run: Result<Run, String> =
            serde_json::from_str(&reply).context("the process that runs programs has died")?;
        run.map_err(|error| anyhow!("cannot run `{}`: {error}", program.path.display()))
    }

    /// The end of what the last program wrote to standard error.
    pub fn complaints(&self) -> Result<String> {
        tail(&self.scratch.path().join(warden::STDERR))
    }
}

/// The last few lines of a file, fit to show.
pub fn tail(path: &Path) -> Result<String> {
    let (mut file, mut end) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(2000)))?;
    file.read_to_end(&mut end)?;
    let end = String::from_utf8_lossy(&end);
    Ok(end.lines().filter(|line| !line.trim().is_empty()).tail(6).join("\n"))
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its input, which is what tells it to stop.
        let _ = self.warden.wait();
    }
}

/// Does tasks `0..count`, with a runner on each core, and returns their results in order.
///
/// After an error, or a result that `is_final`, no later task is started.
pub fn in_parallel<T: Send>(
    count: usize,
    is_final: impl Fn(&T) -> bool + Sync,
    task: impl Fn(&mut Runner, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut runner, mut results) = (Runner::new()?, Vec::new());
        while let Some(at) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&at| at < count) {
            let result = task(&mut runner, at);
            if result.as_ref().map_or(true, &is_final) {
                next.store(count, Ordering::Relaxed);
            }
            results.push((at, result));
        }
        Ok(results)
    };
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let results: Result<Vec<_>> = std::thread::scope(|scope| {
        let workers = (0..cores.min(count)).map(|_| scope.spawn(work)).collect_vec();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("a worker does not panic"))
            .flatten_ok()
            .collect()
    });
    results?.into_iter().sorted_by_key(|(at, _)| *at).map(|(_, result)| result).collect()
}
