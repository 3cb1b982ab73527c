//! The one cache: finished files, each kept with all that went into it.
//!
//! An entry has a name, and a folder in which it is made again and again, so that rustc can reuse its
//! own work there. Nothing is moved or renamed, which a virus scanner on Windows could refuse. While
//! some run still uses a folder, the next one with that name takes its place.

use std::fs::{self, File, TryLockError};
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::sources::{Sources, hash};

const RECORD: &str = "record.json";

pub struct Cache(pub PathBuf);

/// A folder that no other run changes for as long as this value lives.
pub struct Folder {
    pub path: PathBuf,
    lock: File,
}

/// An entry of the cache.
pub struct Kept<T> {
    pub value: T,
    /// What it was made from.
    pub sources: Sources,
    pub folder: Folder,
}

#[derive(Deserialize, Serialize)]
struct Record<T> {
    key: u64,
    sources: Sources,
    value: T,
}

impl Cache {
    /// What `make` gave and left in its folder. It runs again only if `key` has changed, or any of the
    /// sources that it has read. An error is never kept.
    pub fn get<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        key: impl Hash,
        make: impl FnOnce(&Path, &mut Sources) -> Result<T>,
    ) -> Result<Kept<T>> {
        let turn = Folder::open(self.0.join(name))?;
        turn.lock.lock()?;
        let key = hash(key);
        let current = self.folders(name).take_while(|path| path.exists()).find_map(|path| {
            let record: Record<T> = serde_json::from_slice(&fs::read(path.join(RECORD)).ok()?).ok()?;
            (record.key == key && record.sources.are_unchanged()).then_some((path, record))
        });
        let (path, Record { value, sources, .. }) = match current {
            Some(found) => found,
            None => {
                let (folder, mut sources) = (self.free_folder(name)?, Sources::default());
                fs::write(folder.path.join(RECORD), "")?;
                let record = Record { key, value: make(&folder.path, &mut sources)?, sources };
                fs::write(folder.path.join(RECORD), serde_json::to_vec(&record)?)?;
                (folder.path, record)
            }
        };
        let folder = Folder::open(path)?;
        folder.lock.lock_shared()?;
        Ok(Kept { value, sources, folder })
    }

    /// A folder of that name that no other run is using.
    pub fn free_folder(&self, name: &str) -> Result<Folder> {
        for path in self.folders(name) {
            let folder = Folder::open(path)?;
            match folder.lock.try_lock() {
                Ok(()) => return Ok(folder),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
        unreachable!("the numbers do not end")
    }

    fn folders(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        (1_u32..).map(move |number| self.0.join(name).join(number.to_string()))
    }
}

impl Folder {
    fn open(path: PathBuf) -> Result<Folder> {
        fs::create_dir_all(&path)?;
        let lock = File::options().read(true).append(true).create(true).open(path.join("lock"))?;
        Ok(Folder { path, lock })
    }
}
