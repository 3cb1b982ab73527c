//! The process that starts programs, watches them and cleans up. It takes a job a line.

use std::fs::{self, File};
use std::io::{Write, stdin, stdout};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::capture::Capture;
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

/// The program that is running. The main thread waits for it, while [`patrol`] looks at it.
static RUNNING: Mutex<Option<(Family, Watch)>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<(Family, Watch)>> {
    RUNNING.lock().expect("neither thread panics")
}

/// Does jobs until the tool is done or has been killed, and then removes the folder `scratch`.
pub fn serve(scratch: &Path) -> Result<()> {
    os::become_warden()?;
    thread::spawn(patrol);
    for line in stdin().lines().map_while(Result::ok) {
        let reply = run(serde_json::from_str(&line)?).map_err(|error| format!("{error:#}"));
        if stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes()).is_err() {
            break;
        }
    }
    // If this fails, a tool that is still there tries again.
    let _ = fs::remove_dir_all(scratch);
    Ok(())
}

fn run(job: Job) -> Result<Run> {
    let (command, mut captures) = command(&job)?;
    let limits = job.limits;
    let watch = Watch::new(job);
    let (family, mut leader) = Family::start(command, limits)?;
    *running() = Some((family, watch));
    let needs_threads = os::carry_until_exit(&leader, &mut captures).is_err();
    let (watch, ending, ended) = thread::scope(|scope| {
        let threads = captures.iter_mut().filter(|_| needs_threads).try_for_each(|capture| {
            thread::Builder::new().spawn_scoped(scope, || capture.carry_all()).map(drop)
        });
        os::await_exit(&mut leader);
        let ended = Instant::now();
        let (family, mut watch) = running().take().expect("only this thread takes it");
        let (ending, usage) = family.end(leader)?;
        watch.note(usage);
        // Only now, so that the program is ended even if a thread would not start.
        threads?;
        anyhow::Ok((watch, ending, ended))
    })?;
    captures.into_iter().try_for_each(Capture::finish)?;
    watch.finish(ending, ended)
}

fn patrol() {
    let mut pause = SHORTEST_PAUSE;
    loop {
        thread::sleep(pause);
        if let Some((family, watch)) = running().as_mut()
            && watch.age() >= SHORTEST_PAUSE
        {
            let look = Instant::now();
            watch.note(family.usage());
            pause = (look.elapsed() * PAUSE_PER_LOOK).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            if watch.breach().is_some() || tool_is_gone() {
                family.kill();
            }
        }
    }
}

/// The tool skips empty lines, and writing one fails once nobody reads them.
fn tool_is_gone() -> bool {
    stdout().write_all(b"\n").is_err()
}

fn command(job: &Job) -> Result<(Command, Vec<Capture>)> {
    let mut command = Command::new(&job.program);
    command.args(&job.arguments).current_dir(&job.folder).envs(job.variables.iter().cloned());
    let (capture, pipe) = Capture::new(&job.stderr, job.limits.output_bytes)?;
    let mut captures = vec![capture];
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(pipe);
    if let Some(path) = &job.stdin {
        command.stdin(File::open(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    if let Some(path) = &job.stdout {
        let (capture, pipe) = Capture::new(path, job.limits.output_bytes)?;
        captures.push(capture);
        command.stdout(pipe);
    }
    Ok((command, captures))
}
