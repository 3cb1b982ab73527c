//! The files that a bundle was made from, as they were then.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::cache::hash;

/// A hash of each file's contents.
#[derive(Clone, Default, Deserialize, Hash, Serialize)]
pub struct Sources(BTreeMap<PathBuf, u64>);

impl Sources {
    /// Reads a file, and adds it.
    pub fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let contents = fs::read(path)?;
        self.0.insert(path.to_owned(), hash(&contents));
        Ok(contents)
    }

    pub fn extend(&mut self, more: Sources) {
        self.0.extend(more.0);
    }

    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, then)| fs::read(path).is_ok_and(|now| hash(&now) == *then))
    }
}
