//! What the installed tool carries, so that it needs no clone. `build.rs` packs it, and says what is where.

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use crate::{cache, files};

const ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/built-in.tar"));

/// The hidden command under which this program acts as the shipped juries.
pub const JURY_COMMAND: &str = "jury";

/// `cargo xtask` is built without it.
pub const IS_THERE: bool = cfg!(feature = "built-in");

/// Where it is unpacked, in the user's cache. A file that is missing there is unpacked again.
pub fn folder() -> Result<PathBuf> {
    static UNPACKED: OnceLock<PathBuf> = OnceLock::new();
    if let Some(folder) = UNPACKED.get() {
        return Ok(folder.clone());
    }
    let folder = cache::SHIPPED.entry(env!("BUILT_IN_HASH").parse()?)?;
    for (path, contents) in contents()? {
        let path = folder.join(path);
        let is_whole = || path.metadata().is_ok_and(|file| file.len() == contents.len() as u64);
        if !is_whole() {
            // If another run has just unpacked it, that serves as well.
            files::replace(&path, contents)
                .or_else(|error| if is_whole() { Ok(()) } else { Err(error) })
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(UNPACKED.get_or_init(|| folder).clone())
}

/// Each file's path and bytes.
pub fn contents() -> Result<Vec<(PathBuf, &'static [u8])>> {
    ensure!(
        IS_THERE,
        "`cargo xtask` works only in a clone. Elsewhere, install the tool and use `cargo judge`"
    );
    let mut files = Vec::new();
    for entry in tar::Archive::new(io::Cursor::new(ARCHIVE)).entries_with_seek()? {
        let entry = entry?;
        let bytes = &ARCHIVE[entry.raw_file_position() as usize..][..entry.size() as usize];
        files.push((entry.path()?.into_owned(), bytes));
    }
    Ok(files)
}

#[cfg(feature = "built-in")]
pub use jury::program::run as run_jury;

#[cfg(feature = "built-in")]
pub fn juries() -> Vec<String> {
    jury::JURIES.iter().map(|&(name, _)| name.to_owned()).collect()
}

#[cfg(not(feature = "built-in"))]
pub fn run_jury(_: Vec<String>) -> Result<()> {
    contents().map(drop)
}

#[cfg(not(feature = "built-in"))]
pub fn juries() -> Vec<String> {
    Vec::new()
}
