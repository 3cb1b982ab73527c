//! Where a grid in the program comes from.

use super::log::{self, Sides};

/// A copy or a `map` of a grid has the same origin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    /// Its number in the log, if it was read in the wanted case and has not been changed since.
    pub grid: Option<usize>,
    /// Whether it was read as characters, so that its bytes are letters and not numbers.
    pub is_text: bool,
}

impl Origin {
    /// A grid has been read. `texts` gives the bytes of each cell, and is called only if needed.
    pub fn read(sides: Sides, is_text: bool, texts: impl FnOnce() -> Vec<Vec<u8>>) -> Origin {
        Origin { grid: if log::begin_grid() { log::write_grid(sides, true, texts) } else { None }, is_text }
    }
}
