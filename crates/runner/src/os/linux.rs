//! Linux can wait for a process and for pipes at once, which is much cheaper than a thread a pipe.

use std::io;
use std::process::Child;

use itertools::Itertools;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use crate::capture::Capture;

/// Carries output on this thread until `child` exits. Fails before Linux 5.3, and in some sandboxes.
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
