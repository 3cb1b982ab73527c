//! Standard input, output and error.

mod error;
mod read;
mod streams;
mod write;

pub use self::error::{Error, ErrorKind, Result};
pub use self::read::{read_to_string, BufRead, BufReader, Bytes, Lines, Read, Split};
pub(crate) use self::streams::report;
pub use self::streams::{
    print, stderr, stdin, stdout, Stderr, StderrLock, Stdin, StdinLock, Stdout, StdoutLock,
};
pub use self::write::{BufWriter, Write};

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}

/// The size of a buffer, as in `std`.
const BLOCK: usize = 1 << 13;
