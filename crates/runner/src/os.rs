//! Everything that differs between operating systems.
//!
//! Measuring and killing work everywhere. Process groups and resource limits are Unix's, and only
//! Linux hands over the processes that a program has cut loose.

use std::collections::HashSet;
use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

use super::{Ending, Limits};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub processes: usize,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu.max(other.cpu),
            memory_kb: self.memory_kb.max(other.memory_kb),
            processes: self.processes.max(other.processes),
        }
    }
}

pub fn wait(child: Child) -> io::Result<(Ending, Usage)> {
    let wait4::ResUse { status, rusage } = child.wait4()?;
    let ending = status.code().map_or_else(|| Ending::Killed(status.to_string()), Ending::Exited);
    Ok((ending, Usage { cpu: rusage.utime + rusage.stime, memory_kb: rusage.maxrss / 1024, processes: 1 }))
}

/// What all processes below this one use together, at this moment.
pub fn usage_of_descendants() -> Usage {
    let mut usage = Usage::default();
    for_each_descendant(|process| {
        usage.cpu += Duration::from_millis(process.accumulated_cpu_time());
        usage.memory_kb += process.memory() / 1024;
        usage.processes += 1;
    });
    usage
}

/// Kills the program `id` and everything else below this process.
pub fn kill(id: u32) {
    platform::kill_group(id);
    for_each_descendant(|process| _ = process.kill());
}

/// Returns when nothing is left of the program `id`.
pub fn end_all(id: Option<u32>) {
    let Some(id) = id else { return };
    platform::kill_group(id);
    while platform::has_children() {
        kill(id);
    }
}

fn for_each_descendant(mut visit: impl FnMut(&Process)) {
    let mut system = System::new().expect("this system lists its processes");
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let (mut family, mut known) = (HashSet::from([Pid::from_u32(std::process::id())]), 0);
    while std::mem::replace(&mut known, family.len()) < family.len() {
        for process in system.processes().values() {
            if process.parent().is_some_and(|parent| family.contains(&parent)) && family.insert(process.pid())
            {
                visit(process);
            }
        }
    }
}

pub use self::platform::{adopt_orphans, confine, detach};

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;

    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

    use super::{Command, Limits, io};

    /// Keeps the terminal's Ctrl-C from reaching a process.
    pub fn detach(command: &mut Command) {
        command.process_group(0);
    }

    pub fn adopt_orphans() -> io::Result<()> {
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(())
    }

    #[allow(unsafe_code)]
    pub fn confine(command: &mut Command, limits: Limits) {
        detach(command);
        let wanted = [
            (Resource::Stack, limits.memory_kb * 1024),
            (Resource::Fsize, limits.output_bytes + 1),
            (Resource::Core, 0),
        ];
        let apply = move || {
            wanted.into_iter().try_for_each(|(resource, limit)| {
                let maximum = process::getrlimit(resource).maximum;
                Ok(process::setrlimit(
                    resource,
                    Rlimit { current: Some(limit.min(maximum.unwrap_or(limit))), maximum },
                )?)
            })
        };
        // SAFETY: between fork and exec this only makes system calls; it neither allocates nor locks.
        unsafe { command.pre_exec(apply) };
    }

    pub fn kill_group(id: u32) {
        // It fails when the group has already gone.
        let _ = Pid::from_raw(id as i32).map(|group| process::kill_process_group(group, Signal::KILL));
    }

    /// Collects the children that have ended, and tells whether any is left.
    pub fn has_children() -> bool {
        std::iter::repeat_with(|| process::wait(WaitOptions::NOHANG))
            .find(|child| !matches!(child, Ok(Some(_))))
            .is_some_and(|last| last.is_ok())
    }
}

#[cfg(windows)]
mod platform {
    use std::os::windows::process::CommandExt;

    use super::{Command, Limits, io};

    pub fn detach(command: &mut Command) {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub fn adopt_orphans() -> io::Result<()> {
        Ok(())
    }

    pub fn confine(command: &mut Command, _: Limits) {
        detach(command);
    }

    pub fn kill_group(_: u32) {}

    pub fn has_children() -> bool {
        super::usage_of_descendants().processes > 0
    }
}
