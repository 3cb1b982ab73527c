//! Remembers a result for as long as the files that it came from stay the same.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use anyhow::Result;
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// How far a file's time may lag behind the clock.
const CLOCK_TICK: Duration = Duration::from_millis(20);

#[derive(Serialize, Deserialize)]
struct Memo<T> {
    fingerprint: u64,
    inputs: Vec<PathBuf>,
    value: T,
}

/// The value in `file`, if it is for this `key` and still holds. Otherwise `make` gives a new one,
/// with the files and folders that it depends on.
pub fn remembered<T: Serialize + DeserializeOwned>(
    file: &Path,
    key: impl Hash,
    make: impl FnOnce() -> Result<(T, Vec<PathBuf>)>,
) -> Result<T> {
    let key = (key, tool_version()?);
    let fingerprint =
        |inputs: &[PathBuf]| hash((&key, inputs.iter().map(|path| contents(path)).collect_vec()));
    let stored = fs::read(file).ok().and_then(|json| serde_json::from_slice::<Memo<T>>(&json).ok());
    if let Some(memo) = stored.filter(|memo| memo.fingerprint == fingerprint(&memo.inputs)) {
        return Ok(memo.value);
    }
    let started = SystemTime::now() - CLOCK_TICK;
    let (value, inputs) = make()?;
    let memo = Memo { fingerprint: fingerprint(&inputs), inputs, value };
    // A file that was saved meanwhile may not be the one that `make` read.
    let is_newer =
        |path: &PathBuf| path.metadata().and_then(|file| file.modified()).is_ok_and(|time| time >= started);
    if !memo.inputs.iter().any(is_newer) {
        replace(file, &serde_json::to_vec(&memo)?)?;
    }
    Ok(memo.value)
}

/// Changes whenever this tool is built again.
pub fn tool_version() -> Result<SystemTime> {
    Ok(env::current_exe()?.metadata()?.modified()?)
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Writes a file so that no reader sees half of it.
pub fn replace(file: &Path, contents: &[u8]) -> Result<()> {
    let folder = file.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(contents)?;
    draft.persist(file)?;
    Ok(())
}

/// A hash of a file's bytes, or of the names in a folder.
fn contents(path: &Path) -> Option<u64> {
    let names = || {
        Some(hash(fs::read_dir(path).ok()?.flatten().map(|entry| entry.file_name()).sorted().collect_vec()))
    };
    fs::read(path).ok().map(hash).or_else(names)
}
