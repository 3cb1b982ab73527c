//! What the installed tool carries, so that it needs no clone. `build.rs` packs it, and says what is where.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::patiently;

const ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/built-in.tar"));

/// The hidden command under which this program acts as the shipped juries.
pub const JURY_COMMAND: &str = "jury";

/// `cargo xtask` is built without it.
pub const IS_THERE: bool = cfg!(feature = "built-in");

/// How the user starts this program.
pub fn tool() -> &'static str {
    if env::args_os().nth(1).is_some_and(|word| word == "judge") { "cargo judge" } else { "cargo xtask" }
}

/// Where it is unpacked: in the user's cache, the first time that it is needed.
pub fn folder() -> Result<PathBuf> {
    ensure!(
        IS_THERE,
        "`cargo xtask` works only in a clone. Elsewhere, install the tool and use `cargo judge`"
    );
    let cache = dirs::cache_dir().context("this system names no folder for caches")?.join("cargo-judge");
    let folder = cache.join(env!("BUILT_IN_HASH"));
    let unpack = || {
        fs::create_dir_all(&cache)?;
        let draft = tempfile::tempdir_in(&cache)?;
        let mut archive = tar::Archive::new(ARCHIVE);
        archive.set_preserve_mtime(false);
        archive.unpack(draft.path())?;
        // If another run has just unpacked it, that serves as well.
        patiently::rename(draft.path(), &folder)
            .or_else(|error| if folder.exists() { Ok(()) } else { Err(error) })
    };
    if !folder.exists() {
        unpack().with_context(|| format!("cannot write {}", cache.display()))?;
    }
    Ok(folder)
}

/// The files that start a workspace of the user's own, each with its contents.
pub fn start_of_a_workspace() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let (folder, mut files) = (folder()?, Vec::new());
    let library = walkdir::WalkDir::new(folder.join("crates")).sort_by_file_name();
    for entry in library.into_iter().chain(walkdir::WalkDir::new(folder.join("Cargo.toml"))) {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((Path::strip_prefix(&path, &folder)?.to_owned(), fs::read(&path)?));
        }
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
    folder().map(drop)
}

#[cfg(not(feature = "built-in"))]
pub fn juries() -> Vec<String> {
    Vec::new()
}
