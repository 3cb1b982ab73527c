//! Clocks, for programs that watch their time or seed a random number.

use core::ops::{Add, Sub};
pub use core::time::*;

use crate::libc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant(Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemTime(Duration);

pub const UNIX_EPOCH: SystemTime = SystemTime::UNIX_EPOCH;

#[derive(Debug)]
pub struct SystemTimeError;

/// The coarse clocks tick only every few milliseconds, but libc reads them without a system call.
fn read(clock: i32) -> Duration {
    let mut time = [0; 2];
    // SAFETY: `time` has the layout of a `timespec`.
    unsafe { libc::clock_gettime(clock, &mut time) };
    Duration::new(time[0] as u64, time[1] as u32)
}

impl SystemTime {
    pub const UNIX_EPOCH: SystemTime = SystemTime(Duration::ZERO);

    pub fn now() -> SystemTime {
        SystemTime(read(libc::CLOCK_REALTIME_COARSE))
    }

    pub fn duration_since(&self, earlier: SystemTime) -> Result<Duration, SystemTimeError> {
        self.0.checked_sub(earlier.0).ok_or(SystemTimeError)
    }
}

impl Instant {
    pub fn now() -> Instant {
        Instant(read(libc::CLOCK_MONOTONIC_COARSE))
    }

    pub fn duration_since(&self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    pub fn elapsed(&self) -> Duration {
        Instant::now() - *self
    }
}

impl Add<Duration> for Instant {
    type Output = Instant;

    fn add(self, more: Duration) -> Instant {
        Instant(self.0 + more)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Instant) -> Duration {
        self.duration_since(earlier)
    }
}
