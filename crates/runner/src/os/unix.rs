//! Linux and macOS, where a family is a process group.
//!
//! A child's id stays its own until its parent collects it. So signals go only to the warden's
//! own children and to the group that one of them leads, and only before they are collected.

mod spawn;

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use os_display::Quoted;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use sysinfo::ProcessesToUpdate;
use wait4::{ResUse, Wait4};

use self::spawn::spawn_limited;
use super::{Usage, snapshot};
use crate::job::{Ending, Limits};

pub const IN_A_SHELL: &str = "sh -c '...'";

/// Linux keeps no figure of the mapped memory of a process that has ended, but it can refuse more.
pub const REFUSES_MAPPED_MEMORY: bool = cfg!(target_os = "linux");

pub fn split(command: &str) -> Option<Vec<String>> {
    shlex::split(command)
}

pub fn for_a_program(word: Quoted) -> Quoted {
    word
}

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

/// On Linux, orphans become the warden's children, so that none escapes by leaving the group.
pub fn become_warden() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        super::linux::continue_in_a_smaller_copy()?;
        process::set_child_subreaper(Some(process::getpid()))?;
    }
    Ok(())
}

/// Leaves the child uncollected, so that its id is still its own.
pub fn await_exit(child: &mut Child) {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    // Any other error comes up again when the child is collected.
    let _ = rustix::io::retry_on_intr(|| process::waitid(WaitId::Pid(Pid::from_child(child)), options));
}

pub struct Family {
    leader: Pid,
}

impl Family {
    /// The family and its leader, which is the program itself.
    pub fn start(mut command: Command, limits: Limits) -> Result<(Family, Child)> {
        command.process_group(0);
        let leader = spawn_limited(&mut command, limits)?;
        Ok((Family { leader: Pid::from_child(&leader) }, leader))
    }

    /// What all processes below the warden use together, at this moment.
    pub fn usage(&self) -> Usage {
        let system = snapshot(ProcessesToUpdate::All);
        let mut children = system.processes().values().into_group_map_by(|process| process.parent());
        let (mut usage, mut todo) = (Usage::default(), vec![warden_id()]);
        while let Some(parent) = todo.pop() {
            for child in children.remove(&Some(parent)).unwrap_or_default() {
                usage.cpu += Duration::from_millis(child.accumulated_cpu_time());
                usage.memory_kb += child.memory() / 1024;
                usage.processes += 1;
                todo.push(child.pid());
            }
        }
        usage
    }

    pub fn kill(&self) {
        // These fail only where there is nothing left to kill. The leader may have left its group.
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        let _ = process::kill_process(self.leader, Signal::KILL);
    }

    /// Returns when nothing is left of the family. The ending is `None` if the leader was stopped from outside.
    pub fn end(self, leader: Child) -> Result<(Option<Ending>, Usage)> {
        self.kill();
        let ResUse { status, rusage } = leader.wait4()?;
        end_orphans();
        let ending = match status.code() {
            Some(code) => Some(Ending::Exited(code)),
            None if status.signal() == Some(Signal::KILL.as_raw()) => None,
            None => Some(Ending::Killed(status.to_string())),
        };
        Ok((
            ending,
            Usage { cpu: rusage.utime + rusage.stime, memory_kb: rusage.maxrss / 1024, processes: 1 },
        ))
    }
}

/// Each orphan that is killed leaves its own children to the warden, until there are none.
fn end_orphans() {
    while let Ok(collected) = process::wait(WaitOptions::NOHANG) {
        if collected.is_none() {
            for process in snapshot(ProcessesToUpdate::All).processes().values() {
                if process.parent() == Some(warden_id()) {
                    let _ = process.kill();
                }
            }
        }
    }
}

fn warden_id() -> sysinfo::Pid {
    sysinfo::Pid::from_u32(std::process::id())
}
