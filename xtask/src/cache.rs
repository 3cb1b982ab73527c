//! The tool's folder in the user's cache. It has a few entries of each kind, and drops the least recently used.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;

/// The file of an entry that is written at each use.
const STAMP: &str = "used";
const KEY_DIGITS: usize = 16;

pub struct Kind {
    folder: &'static str,
    most_entries: usize,
}

/// What a version of the tool unpacks, and what Cargo builds from that.
pub const SHIPPED: Kind = Kind { folder: "", most_entries: 2 };
/// `bits/stdc++.h` as one compiler has precompiled it with one set of flags. Each takes 100 to 200 MB.
pub const HEADERS: Kind = Kind { folder: "headers", most_entries: 4 };

impl Kind {
    /// The folder for this key. It may be empty, or have lost some of its files to a cleaner.
    pub fn entry(&self, key: u64) -> Result<PathBuf> {
        let cache = dirs::cache_dir().context("this system names no folder for caches")?;
        let folder = cache.join("cargo-judge").join(self.folder);
        let entry = folder.join(format!("{key:0KEY_DIGITS$x}"));
        fs::create_dir_all(&entry)
            .and_then(|()| fs::write(entry.join(STAMP), ""))
            .with_context(|| format!("cannot write {}", entry.display()))?;

        let others = fs::read_dir(&folder)?
            .flatten()
            .filter(|other| other.file_name().len() == KEY_DIGITS && other.path() != entry);
        let last_use = |other: &fs::DirEntry| other.path().join(STAMP).metadata().ok()?.modified().ok();
        for old in others.sorted_by_cached_key(|other| Reverse(last_use(other))).skip(self.most_entries - 1) {
            // Windows refuses while it is in use. It goes next time.
            let _ = fs::remove_dir_all(old.path());
        }
        Ok(entry)
    }
}
