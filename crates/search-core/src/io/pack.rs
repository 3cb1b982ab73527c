//! Checks evenly spaced rows of text, and turns them into the bands of a [`Grid`].
//!
//! It works on strips of sixteen columns. Every inner loop treats those alike, so the compiler
//! makes it vector code. A line's ending is checked as more columns, which must match the first's.

use std::ops::Range;

use super::source::{REACH, WINDOW};
use super::Legend;
use crate::grid::{Cell, Grid};

/// The one byte that does not belong, if there is one. A second is an error.
pub type Stranger = Result<Option<Cell>, ()>;

/// Sixteen bytes of `text`. An index past the window wraps round, which spares a bounds check.
#[inline(always)]
pub fn sixteen(text: &[u8], at: usize) -> &[u8] {
    &text[..REACH][at % WINDOW..at % WINDOW + 16]
}

/// Writes `rows` of `grid`, from a multiple of 8 on. One starts every `stride` bytes of `text`.
/// A stranger counts as open.
#[inline(always)]
pub fn pack(text: &[u8], stride: usize, rows: Range<usize>, legend: Legend, grid: &mut Grid) -> Stranger {
    let columns = grid.size().columns;
    let (mut strip, mut stranger, mut left) = (Strip::default(), None, 0);
    while left < stride {
        strip.is_cell.copy_from_slice(first(columns.saturating_sub(left)));
        strip.is_text.copy_from_slice(first(stride - left));
        strip.expect(sixteen(text, left), legend);
        let (mut top, mut start) = (rows.start, left);
        while top < rows.end {
            let end = start + (rows.end - top).min(8) * stride;
            strip.read(text, start..end, stride);
            if left < columns {
                grid.band_mut(top)[left..left + 16].copy_from_slice(&strip.free);
            }
            let strange = u128::from_le_bytes(strip.strange);
            if strange != 0 {
                let bit = strange.trailing_zeros() as usize;
                let cell = Cell::new((top + bit % 8) as isize, (left + bit / 8) as isize);
                if stranger.replace(cell).is_some() || strange & (strange - 1) != 0 {
                    return Err(());
                }
            }
            top += 8;
            start = end;
        }
        left += 16;
    }
    Ok(stranger)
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
    fn expect(&mut self, first_row: &[u8], legend: Legend) {
        for (i, &byte) in first_row[..16].iter().enumerate() {
            self.open[i] = (legend.open ^ byte) & self.is_cell[i] ^ byte;
            self.wall[i] = (legend.wall ^ byte) & self.is_cell[i] ^ byte;
        }
    }

    #[inline(never)]
    fn read(&mut self, text: &[u8], rows: Range<usize>, stride: usize) {
        let (text, mut at) = (&text[..REACH], rows.end);
        let (mut opens, mut walls) = ([0u8; 16], [!0u8; 16]);
        while at != rows.start {
            at -= stride;
            let row = sixteen(text, at);
            for i in 0..16 {
                opens[i] = opens[i] << 1 | (row[i] == self.open[i]) as u8;
                walls[i] = walls[i] << 1 | (row[i] == self.wall[i]) as u8;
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
        !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0, !0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    ];
    &ONES_THEN_ZEROS[16 - count.min(16)..][..16]
}
