//! What can go wrong with a stream.

use core::fmt;

use crate::libc;

pub type Result<T> = core::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    /// The system's error number, or 0.
    code: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    BrokenPipe,
    Interrupted,
    InvalidData,
    InvalidInput,
    UnexpectedEof,
    WriteZero,
    Other,
}

impl Error {
    pub fn last_os_error() -> Error {
        // SAFETY: libc returns the address of this thread's `errno`.
        let code = unsafe { *libc::__errno_location() };
        let kind = match code {
            libc::EINTR => ErrorKind::Interrupted,
            libc::EPIPE => ErrorKind::BrokenPipe,
            _ => ErrorKind::Other,
        };
        Error { kind, code }
    }

    pub fn raw_os_error(&self) -> Option<i32> {
        (self.code != 0).then_some(self.code)
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Error {
        Error { kind, code: 0 }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} (os error {})", self.kind, self.code)
    }
}

impl core::error::Error for Error {}
