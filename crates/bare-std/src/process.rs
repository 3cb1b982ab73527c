//! How a program starts and ends.

use crate::io::{stderr, Write};
use crate::libc;

pub fn exit(code: i32) -> ! {
    // SAFETY: it has no preconditions.
    unsafe { libc::exit(code) }
}

pub fn abort() -> ! {
    // SAFETY: it has no preconditions.
    unsafe { libc::abort() }
}

/// What `main` may return.
pub trait Termination {
    fn code(self) -> i32;
}

impl Termination for () {
    fn code(self) -> i32 {
        0
    }
}

impl<E: core::fmt::Debug> Termination for Result<(), E> {
    fn code(self) -> i32 {
        self.map_err(|error| writeln!(stderr(), "Error: {error:?}")).map_or(1, |()| 0)
    }
}

/// Runs `main` as Rust's own start-up code does, and returns the exit code.
pub fn start<T: Termination>(main: impl FnOnce() -> T) -> i32 {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    main().code()
}

/// Leaves the message out, so that the code to format it can be dropped.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    let _ = stderr().write_all(b"the program panicked; the Rust bundle says where\n");
    exit(101)
}
