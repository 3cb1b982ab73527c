//! What was dead in a package's libraries the last time. It only ever serves to start work early.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;

use crate::cache::{self, Cache};
use crate::inline::Inlined;

pub struct Guess {
    file: PathBuf,
    /// A hash of the libraries' text, and where that starts now.
    libraries: u64,
    start: usize,
}

impl Guess {
    pub fn of(cache: Cache, program: &Inlined) -> Guess {
        let libraries = cache::hash(&program.text[program.libraries.clone()]);
        Guess { file: cache.0.join("guess"), libraries, start: program.libraries.start }
    }

    pub fn read(&self) -> Option<Vec<Range<usize>>> {
        let (libraries, start, dead): (u64, usize, Vec<Range<usize>>) =
            serde_json::from_slice(&fs::read(&self.file).ok()?).ok()?;
        let moved = |range: Range<usize>| range.start - start + self.start..range.end - start + self.start;
        (libraries == self.libraries).then(|| dead.into_iter().map(moved).collect())
    }

    pub fn write(&self, dead: &[Range<usize>]) -> Result<()> {
        Ok(fs::write(&self.file, serde_json::to_vec(&(self.libraries, self.start, dead))?)?)
    }
}
