//! The process that starts programs, watches them and cleans up. It takes a job a line.

use std::fs::{self, File};
use std::io::{BufRead, stdin};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Ending, Job, Limits, Run, os};

/// The hidden subcommand that starts a warden.
pub const COMMAND: &str = "warden";
pub const STDERR: &str = "stderr";

const PATROL: Duration = Duration::from_millis(10);
const MOST_PROCESSES: usize = 256;

/// The program that is running, and the most that it has been seen to use.
struct Watched {
    id: u32,
    started: Instant,
    limits: Limits,
    outputs: Vec<PathBuf>,
    seen: os::Usage,
}

static WATCHED: Mutex<Option<Watched>> = Mutex::new(None);

fn watched() -> MutexGuard<'static, Option<Watched>> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn serve(scratch: &Path) -> Result<bool> {
    os::adopt_orphans()?;
    let (sender, jobs) = mpsc::channel();
    let folder = scratch.to_owned();
    std::thread::spawn(move || {
        stdin().lock().lines().map_while(Result::ok).for_each(|line| drop(sender.send(line)));
        // The tool is done, or has been killed. Holding the lock keeps a new job from starting.
        let watched = watched();
        os::end_all(watched.as_ref().map(|watched| watched.id));
        let _ = fs::remove_dir_all(folder);
        std::process::exit(0)
    });
    std::thread::spawn(patrol);
    for line in jobs {
        let run = run(&serde_json::from_str(&line)?, scratch).map_err(|error| error.to_string());
        // If the tool has gone, the reading thread is about to clean up.
        let _ = std::io::Write::write_all(
            &mut std::io::stdout(),
            (serde_json::to_string(&run)? + "\n").as_bytes(),
        );
    }
    Ok(true)
}

fn run(job: &Job, scratch: &Path) -> Result<Run> {
    let (Job { program, limits, .. }, complaints) = (job, scratch.join(STDERR));
    let mut command = Command::new(&program.path);
    command.args(&program.arguments).current_dir(&program.folder);
    // A judge does not set it, and a backtrace would bury the message and cost time and memory.
    command.env_remove("RUST_BACKTRACE");
    command.stdin(job.input.as_ref().map_or(Ok(Stdio::null()), |path| File::open(path).map(Stdio::from))?);
    command
        .stdout(job.output.as_ref().map_or(Ok(Stdio::null()), |path| File::create(path).map(Stdio::from))?);
    let _ = fs::remove_file(&complaints);
    command.stderr(File::create(&complaints)?);
    os::confine(&mut command, *limits);

    let mut slot = watched();
    let (started, child) = (Instant::now(), command.spawn()?);
    let outputs = job.output.iter().cloned().chain([complaints]).collect();
    *slot = Some(Watched { id: child.id(), started, limits: *limits, outputs, seen: os::Usage::default() });
    drop(slot);

    let (ending, usage) = os::wait(child)?;
    let wall = started.elapsed();
    let mut watched = watched().take().expect("only this thread takes it");
    os::end_all(Some(watched.id));
    watched.seen = watched.seen.max(usage);
    let ending = watched.breach(wall).unwrap_or(ending);
    Ok(Run { ending, cpu: watched.seen.cpu, wall, memory_kb: watched.seen.memory_kb })
}

fn patrol() {
    loop {
        std::thread::sleep(PATROL);
        if let Some(watched) = watched().as_mut().filter(|watched| watched.started.elapsed() >= PATROL) {
            watched.seen = watched.seen.max(os::usage_of_descendants());
            if watched.breach(watched.started.elapsed()).is_some() {
                os::kill(watched.id);
            }
        }
    }
}

impl Watched {
    fn breach(&self, wall: Duration) -> Option<Ending> {
        let is_too_long =
            |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() > self.limits.output_bytes);
        let breaches = [
            (self.seen.processes > MOST_PROCESSES, Ending::TooManyProcesses),
            (self.seen.memory_kb > self.limits.memory_kb, Ending::OutOfMemory),
            (self.outputs.iter().any(is_too_long), Ending::TooMuchOutput),
            (self.seen.cpu > self.limits.cpu, Ending::OutOfTime),
            (wall > self.limits.wall(), Ending::Idle),
        ];
        breaches.into_iter().find_map(|(is_breached, ending)| is_breached.then_some(ending))
    }
}
