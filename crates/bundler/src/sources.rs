//! The files and variables that something was made from, as they were then.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use serde::{Deserialize, Serialize};

/// A hash of each one's contents. That one is missing can matter too.
#[derive(Clone, Deserialize, Hash, Serialize)]
pub struct Sources {
    /// When the program that bundles was built.
    tool: Option<SystemTime>,
    files: BTreeMap<PathBuf, Option<u64>>,
    /// What `option_env!` finds: all that the compiler takes in besides the files.
    variables: BTreeMap<String, Option<u64>>,
}

/// The hashes of files as they are now, so that many [`Sources`] need read each only once.
pub type FilesNow = HashMap<PathBuf, Option<u64>>;

impl Default for Sources {
    fn default() -> Sources {
        Sources { tool: this_tool(), files: BTreeMap::new(), variables: BTreeMap::new() }
    }
}

impl Sources {
    /// Reads a file, and adds it.
    pub fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let contents = fs::read(path);
        self.add(path.to_owned(), contents.as_ref().ok().map(hash));
        contents
    }

    /// Adds a file that a compiler has read at some time since `start`.
    pub(crate) fn add_as_of(&mut self, start: SystemTime, path: PathBuf) {
        let (contents, saved) = (hash_of_file(&path), path.metadata().and_then(|file| file.modified()));
        let was_saved_meanwhile = saved.is_ok_and(|saved| (start..=SystemTime::now()).contains(&saved));
        self.add(path, if was_saved_meanwhile { UNKNOWN } else { contents });
    }

    fn add(&mut self, path: PathBuf, contents: Option<u64>) {
        let known = self.files.entry(path).or_insert(contents);
        if *known != contents {
            *known = UNKNOWN;
        }
    }

    pub(crate) fn read_variable(&mut self, name: String) {
        let value = env::var_os(&name).map(hash);
        self.variables.insert(name, value);
    }

    pub(crate) fn extend(&mut self, more: Sources) {
        more.files.into_iter().for_each(|(path, contents)| self.add(path, contents));
        self.variables.extend(more.variables);
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    pub(crate) fn variables_that_are_set(&self) -> impl Iterator<Item = &String> {
        self.variables.iter().filter(|(_, value)| value.is_some()).map(|(name, _)| name)
    }

    pub(crate) fn are_unchanged(&self) -> bool {
        self.are_unchanged_in(&mut FilesNow::new())
    }

    pub fn are_unchanged_in(&self, now: &mut FilesNow) -> bool {
        let mut hash_now = |path: &PathBuf| *now.entry(path.clone()).or_insert_with(|| hash_of_file(path));
        self.tool == this_tool()
            && self.files.iter().all(|(path, then)| hash_now(path) == *then)
            && self.variables.iter().all(|(name, then)| env::var_os(name).map(hash) == *then)
    }
}

/// For a file that changed while it was being used. No contents match it.
const UNKNOWN: Option<u64> = Some(0);

fn this_tool() -> Option<SystemTime> {
    env::current_exe().and_then(|tool| tool.metadata()?.modified()).ok()
}

fn hash_of_file(path: &Path) -> Option<u64> {
    fs::read(path).ok().map(hash)
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
