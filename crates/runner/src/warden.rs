//! The process that starts programs, watches them and cleans up. It takes a job a line.

use std::fs::{self, File};
use std::io::{Write, stdin, stdout};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::job::{Job, Run};
use crate::os::{self, Family};
use crate::watch::Watch;

/// The hidden subcommand that starts a warden. Its argument is for [`serve`].
pub const COMMAND: &str = "warden";

/// A look at a program means listing the system's processes, which takes longer on some machines.
/// The pause after it is this many times as long, so that watching leaves the cores to the programs.
const PAUSE_PER_LOOK: u32 = 10;
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

/// Does jobs until the tool is done or has been killed, and then removes the folder `scratch`.
pub fn serve(scratch: &Path) -> Result<()> {
    os::become_warden()?;
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    // The tool sends nothing while it waits for a reply, so asking loses no job.
    let tool_is_gone = || jobs.try_recv() == Err(TryRecvError::Disconnected);
    for line in &jobs {
        let reply = run(&serde_json::from_str(&line)?, tool_is_gone).map_err(|error| format!("{error:#}"));
        if stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes()).is_err() {
            break;
        }
    }
    // If this fails, a tool that is still there tries again.
    let _ = fs::remove_dir_all(scratch);
    Ok(())
}

fn run(job: &Job, tool_is_gone: impl Fn() -> bool) -> Result<Run> {
    let (command, (on_exit, exit)) = (command(job)?, mpsc::channel());
    let mut watch = Watch::new(job);
    let family = Family::start(command, job.limits, on_exit)?;
    let mut pause = SHORTEST_PAUSE;
    let ended = loop {
        match exit.recv_timeout(pause) {
            Ok(ended) => break ended,
            Err(RecvTimeoutError::Disconnected) => break Instant::now(),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let look = Instant::now();
        watch.note(family.usage());
        if watch.breach().is_some() || tool_is_gone() {
            break look;
        }
        pause = (look.elapsed() * PAUSE_PER_LOOK).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    };
    let (ending, usage) = family.end()?;
    watch.note(usage);
    Ok(watch.finish(ending, ended))
}

fn command(job: &Job) -> Result<Command> {
    let mut command = Command::new(&job.program);
    command.args(&job.arguments).current_dir(&job.folder);
    // A judge does not set it, and a backtrace would bury the message and cost time and memory.
    command.env_remove("RUST_BACKTRACE").envs(job.variables.iter().cloned());
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&job.stderr)?);
    if let Some(path) = &job.stdin {
        command.stdin(File::open(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    if let Some(path) = &job.stdout {
        command.stdout(File::create(path)?);
    }
    Ok(command)
}
