//! Checks evenly spaced rows of text, and turns them into the bands of a [`Grid`].
//!
//! It works on strips of sixteen columns. Every inner loop treats those alike, so the compiler
//! makes it vector code. A line's ending is checked as more columns, which must match the first's.

use std::ops::Range;

use super::{Cell, Grid};

const ALL: u8 = 0xff;

impl Grid {
    /// Rows can be set in groups that start at a multiple of this.
    pub(crate) const ROWS_TOGETHER: usize = 8;

    /// Sets `rows` from `text`, in which one starts every `stride` bytes, and which may be looked at
    /// for sixteen bytes more. `letters` are those of an open cell and of a wall.
    ///
    /// Returns the one byte that does not belong, if there is one. It counts as open. A second
    /// is an error.
    #[inline(always)]
    pub(crate) fn set_rows(
        &mut self,
        rows: Range<usize>,
        text: &[u8],
        stride: usize,
        letters: [u8; 2],
    ) -> Result<Option<Cell>, ()> {
        let (mut strip, mut stranger, columns) = (Strip::default(), None, self.size().columns);
        for left in (0..stride).step_by(16) {
            strip.is_cell.copy_from_slice(first(columns.saturating_sub(left)));
            strip.is_text.copy_from_slice(first(stride - left));
            strip.expect(&text[left..], letters);
            for top in rows.clone().step_by(8) {
                strip.read(&text[(top - rows.start) * stride + left..], stride, (rows.end - top).min(8));
                if left < columns {
                    self.band_mut(top)[left..left + 16].copy_from_slice(&strip.free);
                }
                let strange = u128::from_le_bytes(strip.strange);
                if strange != 0 {
                    let bit = strange.trailing_zeros() as usize;
                    let cell = Cell::new((top + bit % 8) as isize, (left + bit / 8) as isize);
                    if stranger.replace(cell).is_some() || !strange.is_power_of_two() {
                        return Err(());
                    }
                }
            }
        }
        Ok(stranger)
    }
}

/// A byte for each of sixteen columns. Its methods are not inlined, because the compiler
/// vectorises them reliably only when they go from memory to memory.
#[derive(Default)]
struct Strip {
    is_cell: [u8; 16],
    is_text: [u8; 16],
    open: [u8; 16],
    wall: [u8; 16],
    /// A bit for each row that is no wall, and one for each that is not open either.
    free: [u8; 16],
    strange: [u8; 16],
}

impl Strip {
    #[inline(never)]
    fn expect(&mut self, first_row: &[u8], [open, wall]: [u8; 2]) {
        for (i, &byte) in first_row[..16].iter().enumerate() {
            self.open[i] = open & self.is_cell[i] | byte & !self.is_cell[i];
            self.wall[i] = wall & self.is_cell[i] | byte & !self.is_cell[i];
        }
    }

    #[inline(never)]
    fn read(&mut self, text: &[u8], stride: usize, rows: usize) {
        // Rows that are missing count as walls.
        let (mut opens, mut walls) = ([0u8; 16], [ALL; 16]);
        for row in (0..rows).rev() {
            let row = &text[row * stride..][..16];
            for i in 0..16 {
                opens[i] = opens[i] << 1 | u8::from(row[i] == self.open[i]);
                walls[i] = walls[i] << 1 | u8::from(row[i] == self.wall[i]);
            }
        }
        for i in 0..16 {
            self.free[i] = !walls[i] & self.is_cell[i];
            self.strange[i] = !(opens[i] | walls[i]) & self.is_text[i];
        }
    }
}

/// A mask for the first `count` of sixteen columns.
#[inline(always)]
fn first(count: usize) -> &'static [u8] {
    #[rustfmt::skip]
    const ONES_THEN_ZEROS: [u8; 32] = [
        ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    ];
    &ONES_THEN_ZEROS[16 - count.min(16)..][..16]
}
