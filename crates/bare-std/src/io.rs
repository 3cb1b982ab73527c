//! Standard input, output and error.

mod read;
mod write;

pub use self::read::{stdin, BufRead, BufReader, Lines, Read, Stdin, StdinLock};
pub use self::write::{stderr, stdout, BufWriter, Stderr, Stdout, StdoutLock, Write};
use crate::libc;

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}

pub type Result<T> = core::result::Result<T, Error>;

/// The system's error number, or 0 for text that is not UTF-8.
#[derive(Debug)]
pub struct Error(i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    BrokenPipe,
    Interrupted,
    InvalidData,
    Other,
}

impl Error {
    pub fn last_os_error() -> Error {
        // SAFETY: libc returns the address of this thread's `errno`.
        Error(unsafe { *libc::__errno_location() })
    }

    pub fn raw_os_error(&self) -> Option<i32> {
        (self.0 != 0).then_some(self.0)
    }

    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            0 => ErrorKind::InvalidData,
            libc::EINTR => ErrorKind::Interrupted,
            libc::EPIPE => ErrorKind::BrokenPipe,
            _ => ErrorKind::Other,
        }
    }
}

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "{:?} (os error {})", self.kind(), self.0)
    }
}

impl core::error::Error for Error {}

fn count_or_error(count: isize) -> Result<usize> {
    usize::try_from(count).map_err(|_| Error::last_os_error())
}
