//! What only Linux can do to keep a run cheap.

use std::process::{self, Child};
use std::{fs, io};

use itertools::Itertools;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, PidfdFlags, WaitOptions, pidfd_open, waitpid};

use crate::capture::Capture;

/// Returns in a fork of this process, while the original only waits for that to end.
///
/// A program's peak memory starts from the warden's, which counts each page of code that the tool
/// has run to get here. A fork starts without those pages.
#[allow(unsafe_code)]
pub fn continue_in_a_smaller_copy() -> io::Result<()> {
    if !fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1) {
        return Ok(());
    }
    // SAFETY: there is no other thread, which could leave a lock held in the copy.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(()),
        copy => {
            let ended = rustix::io::retry_on_intr(|| waitpid(Pid::from_raw(copy), WaitOptions::empty()))?;
            process::exit(ended.and_then(|(_, status)| status.exit_status()).unwrap_or(1))
        }
    }
}

/// Carries output on this thread until `child` exits, which is much cheaper than a thread a pipe.
/// Fails before Linux 5.3, and in some sandboxes.
pub fn carry_until_exit(child: &Child, captures: &mut [Capture]) -> io::Result<()> {
    let exit = pidfd_open(Pid::from_child(child), PidfdFlags::empty())?;
    loop {
        let pipes = captures.iter().filter_map(|capture| capture.pipe.as_ref());
        let mut awaited = pipes.map(|pipe| PollFd::new(pipe.get_ref(), PollFlags::IN)).collect_vec();
        awaited.push(PollFd::new(&exit, PollFlags::IN));
        rustix::io::retry_on_intr(|| poll(&mut awaited, None))?;
        let mut ready = awaited.iter().map(|it| !it.revents().is_empty()).collect_vec();
        if ready.pop() == Some(true) {
            return Ok(());
        }
        let open = captures.iter_mut().filter(|capture| capture.pipe.is_some());
        for (capture, is_ready) in open.zip(ready) {
            if is_ready {
                capture.carry_chunk();
            }
        }
    }
}
