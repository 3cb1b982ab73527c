//! Finds out a checker that accepts everything, by showing it nonsense after it first accepts an output.
//!
//! The checkers of Lemon and of some other judges always exit with 0, and write a score somewhere.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use bstr::ByteSlice;
use itertools::Itertools;

use crate::text_file;
use jury_protocol::Ruling;

/// A checker can read it as a word or as a number, so it gets as far as its ruling.
const WORD: &str = "-987654321";
/// No more of an output than this is turned into nonsense.
const MOST_BYTES: usize = 1 << 20;

const ACCEPTS_NONSENSE: &str = "the checker also accepts nonsense, so it cannot tell right from wrong.\n\
    Only its exit code counts, not a score that it writes. Make it exit with 1 for a wrong output";

#[derive(Default)]
pub struct NonsenseTest {
    /// `None` until that is known.
    is_passed: Mutex<Option<bool>>,
}

impl NonsenseTest {
    /// An error if it means nothing that the checker has accepted `output`.
    ///
    /// `rule` gives its ruling on another output for the same case, or `None` if it breaks down.
    pub fn require_rejected(
        &self,
        output: &Path,
        expected: Option<&Path>,
        mut rule: impl FnMut(&str) -> Result<Option<Ruling>>,
    ) -> Result<()> {
        let mut is_passed = self.is_passed.lock().expect("no thread panics");
        if is_passed.is_none() {
            let output = fs::read(output)?;
            if !output.trim_ascii().is_empty() {
                // A few problems take almost any answer, but not both of these.
                let accepts_nonsense = matches!(rule(&nonsense_like(&output))?, Some(Ruling::Accepted));
                *is_passed = Some(
                    !accepts_nonsense
                        || matches!(rule("")?, Some(Ruling::Wrong(_) | Ruling::Presentation(_))),
                );
            } else if let Some(expected) = expected
                && text_file::read(expected)?.trim_ascii().is_empty()
            {
                // Where there is nothing to print, a sound checker may read nothing.
                return Ok(());
            } else {
                ensure!(
                    !matches!(rule(WORD)?, Some(Ruling::Accepted)),
                    "{ACCEPTS_NONSENSE}.\nIf it is right to print nothing here, give the case an empty expected output"
                );
                *is_passed = Some(true);
            }
        }
        ensure!(*is_passed == Some(true), ACCEPTS_NONSENSE);
        Ok(())
    }
}

/// Lines with as many words as the output's.
fn nonsense_like(output: &[u8]) -> String {
    let start = &output[..output.len().min(MOST_BYTES)];
    start.lines().map(|line| line.fields_with(char::is_whitespace).map(|_| WORD).join(" ") + "\n").collect()
}
