//! The tool's side: hands jobs to a warden, and keeps a folder for their files.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use tempfile::TempDir;

use crate::job::{Ending, Job, Limits, Memory, Run};
use crate::program::Program;
use crate::{os, warden};

const STDERR: &str = "stderr";
const EMPTY_FOLDER: &str = "work";

/// Runs one program at a time.
pub struct Runner {
    warden: Child,
    replies: Lines<BufReader<ChildStdout>>,
    scratch: TempDir,
}

impl Runner {
    /// Starts this same executable as a warden, so its `main` must answer to [`warden::COMMAND`].
    pub fn new() -> Result<Runner> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(warden::COMMAND).arg(scratch.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A judge does not set it, and a backtrace would bury the message and cost time and memory.
        // Removing it here saves the warden a copy of the environment for each program.
        command.env_remove("RUST_BACKTRACE");
        os::shield_from_ctrl_c(&mut command);
        let mut warden = command.spawn()?;
        let replies = BufReader::new(warden.stdout.take().context("the warden has no output")?).lines();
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
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// The file with what the last program wrote to standard error.
    pub fn stderr(&self) -> PathBuf {
        self.scratch.path().join(STDERR)
    }

    /// The files that the last program without a folder of its own has left behind, in order.
    pub fn files_left(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.scratch.path().join(EMPTY_FOLDER)).into_iter().flatten().flatten();
        files.map(|file| file.path()).sorted().collect()
    }

    /// An empty file is used again, since making one is slow and most programs leave it empty.
    fn empty_stderr(&self) -> PathBuf {
        let path = self.stderr();
        if path.metadata().is_ok_and(|file| file.len() == 0) { path } else { self.fresh(STDERR) }
    }

    fn empty_folder(&self) -> Result<PathBuf> {
        let folder = self.scratch.path().join(EMPTY_FOLDER);
        if !self.files_left().is_empty() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }

    /// Runs `program` between two files. `None` stands for no input, or for output thrown away.
    pub fn run(
        &mut self,
        program: &Program,
        input: Option<&Path>,
        output: Option<&Path>,
        limits: Limits,
    ) -> Result<Run> {
        let mut run = self.run_once(program, input, output, limits)?;
        let has_crashed = matches!(run.ending, Ending::Killed(_) | Ending::Exited(1..));
        if has_crashed && limits.memory == Memory::Mapped && os::REFUSES_MAPPED_MEMORY {
            // A program that is refused memory may crash in any way. Then it ends otherwise when it gets it.
            let unrefused = Limits { memory: Memory::Resident, ..limits };
            if self.run_once(program, input, output, unrefused)?.ending != run.ending {
                run.ending = Ending::OutOfMemory;
            }
        }
        Ok(run)
    }

    fn run_once(
        &mut self,
        program: &Program,
        input: Option<&Path>,
        output: Option<&Path>,
        limits: Limits,
    ) -> Result<Run> {
        let job = Job {
            program: program.path.clone().into(),
            arguments: program.arguments.clone(),
            variables: program.variables.clone(),
            folder: program.folder.clone().map_or_else(|| self.empty_folder(), Ok)?.into(),
            stdin: input.map(Into::into),
            stdout: output.map(Into::into),
            stderr: self.empty_stderr().into(),
            limits,
        };
        let requests = self.warden.stdin.as_mut().context("the warden has no input")?;
        requests.write_all((serde_json::to_string(&job)? + "\n").as_bytes())?;
        let reply = self.replies.by_ref().map_while(Result::ok).find(|line| !line.is_empty());
        let run: Result<Run, String> =
            serde_json::from_str(&reply.context("the process that runs programs has died")?)?;
        run.map_err(|error| anyhow!("cannot run `{}`: {error}", program.path.display()))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its input, which is what tells it to stop.
        let _ = self.warden.wait();
    }
}

/// A folder that goes away when it is dropped, and also when the tool is killed, since a warden sees to that.
pub fn temporary_folder() -> Result<TempDir> {
    static KEEPER: OnceLock<Runner> = OnceLock::new();
    if KEEPER.get().is_none() {
        let _ = KEEPER.set(Runner::new()?);
    }
    Ok(tempfile::tempdir_in(KEEPER.wait().scratch.path())?)
}

/// Does tasks `0..count`, with a runner on each core, and returns their results in order.
///
/// Tasks start in order too. After an error, or a result that `is_final`, no later one is started.
pub fn in_parallel<T: Send>(
    count: usize,
    is_final: impl Fn(&T) -> bool + Sync,
    task: impl Fn(&mut Runner, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut runner, mut results) = (Runner::new()?, Vec::new());
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            if at >= count {
                return anyhow::Ok(results);
            }
            let result = task(&mut runner, at);
            if result.as_ref().map_or(true, &is_final) {
                next.store(count, Ordering::Relaxed);
            }
            results.push((at, result));
        }
    };
    let shares = rayon::broadcast(|core| if core.index() < count { work() } else { Ok(Vec::new()) });
    let results: Vec<_> = shares.into_iter().flatten_ok().try_collect()?;
    results.into_iter().sorted_by_key(|(at, _)| *at).map(|(_, result)| result).collect()
}
