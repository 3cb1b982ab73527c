//! How a program starts and ends.

use core::panic::PanicInfo;

use crate::io::{self, Write};
use crate::{libc, thread};

/// As in `std`.
const CODE_OF_PANIC: i32 = 101;

pub fn exit(code: i32) -> ! {
    thread::local::drop_values();
    let _ = io::stdout().flush();
    // SAFETY: it has no preconditions.
    unsafe { libc::exit(code) }
}

/// Crashes by an illegal instruction. Libc's `abort` makes system calls that sandboxes forbid.
pub fn abort() -> ! {
    // SAFETY: nothing runs after it.
    unsafe { core::arch::asm!("ud2", options(noreturn)) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: ExitCode = ExitCode(0);
    pub const FAILURE: ExitCode = ExitCode(1);
}

impl From<u8> for ExitCode {
    fn from(code: u8) -> ExitCode {
        ExitCode(code)
    }
}

/// What `main` may return.
#[cfg_attr(c_form, lang = "termination")]
pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

impl<T: Termination, E: core::fmt::Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        self.map_err(|error| writeln!(io::stderr(), "Error: {error:?}")).map_or(ExitCode::FAILURE, T::report)
    }
}

/// What rustc calls a program's `main` through.
#[cfg(c_form)]
#[lang = "start"]
fn start<T: Termination + 'static>(main: fn() -> T, _: isize, _: *const *const u8, _: u8) -> isize {
    exit(main().report().0.into())
}

/// Says where, but leaves the message out, so that the code to format it can be dropped.
#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    report_panic(info.location().map_or(("", 0), |place| (place.file(), place.line())))
}

/// The bundler gives line 0 to the places that it leaves out.
#[inline(never)]
fn report_panic((file, mut line): (&str, u32)) -> ! {
    let _ = io::stdout().flush();
    io::report(b"the program panicked");
    if line > 0 {
        io::report(b" at ");
        io::report(file.as_bytes());
        let mut digits = [b':'; 11];
        let mut start = digits.len() - 1;
        while line > 0 && start > 0 {
            digits[start] = b'0' + (line % 10) as u8;
            (line, start) = (line / 10, start - 1);
        }
        io::report(&digits[start..]);
    }
    io::report(b"\n");
    // SAFETY: it has no preconditions.
    unsafe { libc::exit(CODE_OF_PANIC) }
}
