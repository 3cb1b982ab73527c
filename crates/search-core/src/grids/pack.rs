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
    #[inline(never)]
    pub(crate) fn set_rows(
        &mut self,
        rows: Range<usize>,
        text: &[u8],
        stride: usize,
        letters: [u8; 2],
    ) -> Result<Option<Cell>, ()> {
        let (mut strip, mut stranger, columns) = (Strip::default(), None, self.size().columns);
        let mut left = 0;
        while left < stride {
            strip.is_cell.copy_from_slice(first(columns.saturating_sub(left)));
            strip.is_text.copy_from_slice(first(stride - left));
            strip.expect(&text[left..], letters);
            let (mut top, mut band) = (rows.start, &text[left..]);
            loop {
                if rows.end - top >= 8 {
                    strip.read_eight(band, stride);
                } else {
                    strip.read_fewer(band, stride, rows.end - top);
                }
                if left < columns {
                    self.band_mut(top)[left..left + 16].copy_from_slice(&strip.free);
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
                if top >= rows.end {
                    break;
                }
                band = &band[8 * stride..];
            }
            left += 16;
        }
        Ok(stranger)
    }
}

/// A byte for each of sixteen columns.
type Bytes = [u8; 16];

/// Its methods are not inlined, because the compiler vectorises them reliably only when they go
/// from memory to memory.
#[derive(Default)]
struct Strip {
    is_cell: Bytes,
    is_text: Bytes,
    /// What an open cell and a wall look like. In a line's ending, both are what the first has.
    open: Bytes,
    wall: Bytes,
    /// A bit for each row that is no wall, and one for each that is not open either.
    free: Bytes,
    strange: Bytes,
}

/// A bit for each row that is open, and one for each that is a wall, as missing rows are.
struct Bits {
    opens: Bytes,
    walls: Bytes,
}

const NO_ROWS: Bits = Bits { opens: [0; 16], walls: [ALL; 16] };

impl Strip {
    #[inline(never)]
    fn expect(&mut self, first_row: &[u8], [open, wall]: [u8; 2]) {
        for (i, &byte) in first_row[..16].iter().enumerate() {
            self.open[i] = open & self.is_cell[i] | byte & !self.is_cell[i];
            self.wall[i] = wall & self.is_cell[i] | byte & !self.is_cell[i];
        }
    }

    /// Written out, since a loop would take as long as its body.
    #[inline(never)]
    fn read_eight(&mut self, text: &[u8], stride: usize) {
        let row = |row: usize| &text[row * usize::from(stride as u16)..][..16];
        let bits = self.add_two(self.add_two(NO_ROWS, row(7), row(6)), row(5), row(4));
        self.finish(self.add_two(self.add_two(bits, row(3), row(2)), row(1), row(0)));
    }

    #[inline(never)]
    fn read_fewer(&mut self, text: &[u8], stride: usize, rows: usize) {
        let mut bits = NO_ROWS;
        for row in (0..rows).rev() {
            bits = self.add(bits, &text[row * stride..][..16]);
        }
        self.finish(bits);
    }

    #[inline(always)]
    fn add_two(&self, bits: Bits, lower: &[u8], upper: &[u8]) -> Bits {
        self.add(self.add(bits, lower), upper)
    }

    /// Puts `row` above those of `bits`.
    #[inline(always)]
    fn add(&self, mut bits: Bits, row: &[u8]) -> Bits {
        for (i, &byte) in row.iter().enumerate() {
            bits.opens[i] = bits.opens[i] << 1 | u8::from(byte == self.open[i]);
            bits.walls[i] = bits.walls[i] << 1 | u8::from(byte == self.wall[i]);
        }
        bits
    }

    #[inline(always)]
    fn finish(&mut self, Bits { opens, walls }: Bits) {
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
