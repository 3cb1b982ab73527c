//! Everything that differs between operating systems.
//!
//! Each has a `Family`: a program together with all that it starts, which can be measured and ended.
//! Systems give the id of a dead process to a new one, so neither ends a process by an id that
//! could have passed to a stranger.

use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use self::unix::*;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use self::linux::carry_until_exit;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use self::windows::*;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub processes: usize,
}

#[cfg(not(target_os = "linux"))]
pub fn carry_until_exit(_: &std::process::Child, _: &mut [crate::capture::Capture]) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// The processes as they are at this moment.
fn snapshot(processes: ProcessesToUpdate) -> System {
    let mut system = System::new().expect("this system lists its processes");
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(processes, true, wanted);
    system
}
