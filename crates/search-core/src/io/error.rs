//! What went wrong, as one line for a person.

use std::io::{stderr, Write};

use super::Print;

/// The result of reading input, or of a whole solution.
pub type Result<T> = std::result::Result<T, Error>;

/// A fault in the input: its line, what was expected there, and what was found.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    #[inline(never)]
    fn new(message: &[u8]) -> Error {
        Error(String::from_utf8_lossy(message).into_owned())
    }

    #[cold]
    pub(super) fn on_line(line: u64, expected: &[u8], found: &[u8]) -> Error {
        Error::new(&("line ", line, ": expected ", expected, ", found ", found).to_bytes())
    }

    #[cold]
    pub(super) fn system(action: &str, error: &std::io::Error) -> Error {
        Error::new(&("cannot ", action, ": system error ", error.raw_os_error().unwrap_or(0)).to_bytes())
    }

    /// The text for the user.
    pub fn message(&self) -> &str {
        &self.0
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Ends the program with `error`.
pub(super) fn fail(error: Error) -> ! {
    note("error: ", error.message(), "\n");
    std::process::exit(1)
}

/// Writes to standard error.
#[inline(never)]
pub(super) fn note(before: &str, message: &str, after: &str) {
    // There is nowhere left to report a failure.
    let _ = stderr().write_all(&(before, message, after).to_bytes());
}
