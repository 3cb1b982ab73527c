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
    fn new(message: &dyn Print) -> Error {
        Error(String::from_utf8_lossy(&message.to_bytes()).into_owned())
    }

    pub(super) fn on_line(line: u64, expected: &dyn Print, found: &dyn Print) -> Error {
        Error::new(&("line ", line, ": expected ", expected, ", found ", found))
    }

    pub(super) fn system(action: &str, error: &std::io::Error) -> Error {
        Error::new(&("cannot ", action, ": system error ", error.raw_os_error().unwrap_or(0)))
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
    note(&("error: ", error.message(), "\n"));
    std::process::exit(1)
}

/// Writes to standard error.
#[inline(never)]
pub(super) fn note(message: &dyn Print) {
    // There is nowhere left to report a failure.
    let _ = stderr().write_all(&message.to_bytes());
}
