//! Keeps results under a hash of all that went into them.
//!
//! A key holds contents, never the names or times of source files, so an entry cannot go stale.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::{Edit, Text};

/// How many results of one kind are kept.
const KEPT: usize = 8;

pub struct Cache(pub PathBuf);

impl Cache {
    /// The folder that `make` fills, which it does only once for each `key`.
    pub fn folder(
        &self,
        kind: &str,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let hash = hash((key, this_tool()?));
        let shelf = self.0.join(kind);
        let folder = shelf.join(format!("{hash:016x}"));
        if !folder.exists() {
            fs::create_dir_all(&shelf)?;
            let draft = tempfile::tempdir_in(&self.0)?;
            make(draft.path())?;
            evict_oldest(&shelf)?;
            // If another run has just made the same thing, its folder serves as well.
            fs::rename(draft.path(), &folder)
                .or_else(|error| if folder.exists() { Ok(()) } else { Err(error) })?;
        }
        Ok(folder)
    }

    /// A folder that `make` fills anew each time.
    pub fn fresh_folder(&self, kind: &str, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        self.folder(kind, RandomState::new().hash_one(()), make)
    }

    pub fn value<T>(&self, kind: &str, key: impl Hash, make: impl FnOnce() -> Result<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned,
    {
        let store = |folder: &Path| Ok(fs::write(folder.join("value"), serde_json::to_vec(&make()?)?)?);
        Ok(serde_json::from_slice(&fs::read(self.folder(kind, key, store)?.join("value"))?)?)
    }

    /// A folder that this thread has to itself for a while, and that is the same from run to run.
    pub fn desk(&self, kind: &str) -> Result<Desk> {
        for number in 0.. {
            let folder = self.0.join(format!("{kind}-{number}"));
            fs::create_dir_all(&folder)?;
            let lock = fs::File::create(folder.join("lock"))?;
            match lock.try_lock() {
                Ok(()) => return Ok(Desk { folder, _lock: lock }),
                Err(fs::TryLockError::WouldBlock) => {}
                Err(fs::TryLockError::Error(error)) => return Err(error.into()),
            }
        }
        unreachable!("the numbers do not end")
    }
}

/// Compiling in the same place each time lets rustc's own cache skip what has not changed.
pub struct Desk {
    pub folder: PathBuf,
    _lock: fs::File,
}

/// Changes whenever the program that bundles is built again.
pub fn this_tool() -> Result<SystemTime> {
    Ok(env::current_exe()?.metadata()?.modified()?)
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// `text` with blank lines before the libraries, which start at `libraries`. That keeps them on the same
/// lines whatever the solution is. rustc's cache takes code that has moved for code that has changed.
pub fn steadied(text: &Text, libraries: usize) -> Text {
    const STRIDE: usize = 1000;
    let lines = text[..libraries].matches('\n').count();
    text.edited(vec![Edit::insert(libraries, "\n".repeat(STRIDE - lines % STRIDE))])
}

fn evict_oldest(shelf: &Path) -> Result<()> {
    let dated = fs::read_dir(shelf)?.filter_map(|entry| {
        let path = entry.ok()?.path();
        Some((Reverse(path.metadata().ok()?.modified().ok()?), path))
    });
    for (_, path) in dated.sorted().skip(KEPT) {
        // Another run may be evicting it too.
        let _ = fs::remove_dir_all(path);
    }
    Ok(())
}
