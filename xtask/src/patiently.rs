//! On Windows a virus scanner holds a new file for a moment, and nobody can move it or its folder meanwhile.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use backon::{BlockingRetryable, ConstantBuilder};

const PAUSE: Duration = Duration::from_millis(50);
const MOST_RETRIES: usize = if cfg!(windows) { 200 } else { 0 };

/// [`fs::rename`], which on Windows keeps trying for ten seconds.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let pauses = ConstantBuilder::new().with_delay(PAUSE).with_max_times(MOST_RETRIES);
    (|| fs::rename(from, to)).retry(pauses).call()
}
