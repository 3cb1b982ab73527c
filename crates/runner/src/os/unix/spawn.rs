//! Starts a program under the limits that the system itself enforces.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::REFUSES_MAPPED_MEMORY;
use crate::job::{Limits, Memory};

/// The warden stays well below this much memory, and this much stack.
const WARDEN_MEMORY_KB: u64 = 32 << 10;
const WARDEN_STACK_KB: u64 = 1 << 10;

pub fn spawn_limited(command: &mut Command, limits: Limits) -> io::Result<Child> {
    let mut wanted = vec![
        (Resource::Stack, limits.stack_kb * 1024),
        (Resource::Fsize, limits.output_bytes + 1),
        (Resource::Core, 0),
    ];
    if REFUSES_MAPPED_MEMORY && limits.memory == Memory::Mapped {
        // Statics, the heap and threads' stacks. A limit on all addresses would count shared libraries too.
        wanted.push((Resource::Data, limits.memory_kb * 1024));
    }
    let warden_fits = limits.memory_kb >= WARDEN_MEMORY_KB && limits.stack_kb >= WARDEN_STACK_KB;
    if cfg!(target_os = "linux") && warden_fits {
        match spawn_inheriting(command, &wanted) {
            // Only the other way hands a script with no `#!` line to the shell.
            Err(error) if Errno::from_io_error(&error) == Some(Errno::NOEXEC) => {}
            result => return result,
        }
    }
    spawn_forking(command, wanted)
}

/// The warden takes on the limits for a moment, and the program inherits them. This is fast, since
/// the warden is not copied. But the program's peak memory then starts from all of the warden's.
fn spawn_inheriting(command: &mut Command, wanted: &[(Resource, u64)]) -> io::Result<Child> {
    let own: Vec<_> = wanted.iter().map(|&(resource, _)| (resource, getrlimit(resource))).collect();
    let child = apply(wanted).and_then(|()| command.spawn());
    for (resource, limit) in own {
        setrlimit(resource, limit).expect("the maximum has not changed");
    }
    child
}

#[allow(unsafe_code)]
fn spawn_forking(command: &mut Command, wanted: Vec<(Resource, u64)>) -> io::Result<Child> {
    // SAFETY: between fork and exec this only makes system calls; it neither allocates nor locks.
    unsafe { command.pre_exec(move || apply(&wanted)) }.spawn()
}

/// Limits the process that calls it.
fn apply(wanted: &[(Resource, u64)]) -> io::Result<()> {
    for &(resource, limit) in wanted {
        let maximum = getrlimit(resource).maximum;
        let current = Some(limit.min(maximum.unwrap_or(limit)));
        setrlimit(resource, Rlimit { current, maximum })?;
    }
    Ok(())
}
