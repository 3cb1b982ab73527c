//! The files and variables that a bundle was made from, as they were then.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde::{Deserialize, Serialize};

use crate::cache::hash;

/// A hash of each one's contents. That one is missing can matter too.
#[derive(Clone, Default, Deserialize, Hash, Serialize)]
pub struct Sources {
    files: BTreeMap<PathBuf, Option<u64>>,
    /// What `option_env!` finds: all that the compiler takes in besides the text.
    pub(crate) variables: BTreeMap<String, Option<u64>>,
}

impl Sources {
    /// Reads a file, and adds it.
    pub(crate) fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let contents = fs::read(path);
        self.files.insert(path.to_owned(), contents.as_ref().ok().map(hash));
        contents
    }

    pub(crate) fn read_variable(&mut self, name: String) {
        let value = env::var_os(&name).map(hash);
        self.variables.insert(name, value);
    }

    pub(crate) fn extend(&mut self, more: Sources) {
        self.files.extend(more.files);
        self.variables.extend(more.variables);
    }

    pub fn are_unchanged(&self) -> bool {
        self.files.iter().all(|(path, then)| fs::read(path).ok().map(hash) == *then)
            && self.variables.iter().all(|(name, then)| env::var_os(name).map(hash) == *then)
    }
}
