//! Writes files so that they arrive whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use backon::{BlockingRetryable, ConstantBuilder};
use tempfile::NamedTempFile;

const PAUSE: Duration = Duration::from_millis(50);
const MOST_RETRIES: usize = if cfg!(windows) { 200 } else { 0 };

/// [`fs::rename`]. On Windows it keeps trying for ten seconds, since a virus scanner holds a new file for a moment.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let pauses = ConstantBuilder::new().with_delay(PAUSE).with_max_times(MOST_RETRIES);
    (|| fs::rename(from, to)).retry(pauses).call()
}

/// Writes a file in the place of any that is there.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    Ok(draft(path, contents)?.persist(path).map(drop)?)
}

/// Writes a file, and fails if one is there.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    Ok(draft(path, contents)?.persist_noclobber(path).map(drop)?)
}

fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    // This gives it the usual permissions, and not those of a secret.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}
