//! What went wrong, as one line for a person.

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

/// Quotes a piece of input, naming whatever would not show on a screen. Ctrl-A becomes `^A`.
#[inline(never)]
pub(super) fn describe(text: &[u8]) -> Vec<u8> {
    if text.iter().any(|&byte| byte == 0 || byte >= 0xfe) {
        return "UTF-16 or binary data (save the file as UTF-8)".to_bytes();
    }
    let mut quoted = vec![b'`'];
    for &byte in text {
        let shown = [b'^', byte ^ 64, byte];
        quoted.extend_from_slice(if byte.is_ascii_control() { &shown[..2] } else { &shown[2..] });
    }
    (&quoted[..], if text.iter().all(u8::is_ascii) { "`" } else { "` (not ASCII)" }).to_bytes()
}
