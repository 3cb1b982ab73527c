//! What `bundle` says about the files that it has written.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use crate::console::{self, note, say};
use crate::text::shown;

/// What came of one problem.
#[derive(Default)]
pub struct Outcome {
    /// The form to try first comes first.
    pub files: Vec<Written>,
    pub notes: Vec<String>,
}

pub struct Written {
    pub path: PathBuf,
    pub size: usize,
    pub advice: String,
}

/// Prints a line for each file of a named problem, and else one for each problem. Returns whether all went well.
pub fn print(outcomes: Vec<(String, Result<Outcome>)>, is_named: bool) -> bool {
    let (mut all_written, mut notes) = (true, Vec::new());
    for (name, outcome) in outcomes {
        match outcome {
            Ok(outcome) => {
                let listed = if is_named { outcome.files.len() } else { 1 };
                let others = outcome
                    .files
                    .iter()
                    .skip(listed)
                    .filter_map(|file| file.path.file_name()?.to_str())
                    .join(", ");
                let also = if others.is_empty() { others } else { format!("; also wrote {others}") };
                for Written { path, size, advice } in outcome.files.iter().take(listed) {
                    say(format!("{:33} {size:>6} bytes  {advice}{also}", shown(path)).trim_end());
                }
                notes.extend(outcome.notes);
            }
            Err(error) => {
                console::error(&error.context(format!("cannot bundle {name}")));
                all_written = false;
            }
        }
    }
    notes.iter().for_each(note);
    all_written
}
