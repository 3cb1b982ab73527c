//! Writes files so that they arrive whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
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

/// Removes what has been made when it is dropped, unless that is cancelled. So a failure leaves nothing behind.
#[derive(Default)]
pub struct Undo(Vec<PathBuf>);

impl Undo {
    /// Notes a path that is about to be made, or the first of its folders that is new.
    pub fn add<'a>(&mut self, path: &'a Path) -> &'a Path {
        self.0.extend(
            path.ancestors().take_while(|it| it.symlink_metadata().is_err()).last().map(Path::to_owned),
        );
        path
    }

    pub fn cancel(mut self) {
        self.0.clear();
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        for path in &self.0 {
            let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        }
    }
}

fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    // This gives it the usual permissions, and not those of a secret.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}
