//! Checks evenly spaced rows of text, and turns them into the bands of a [`Grid`].
//!
//! Every inner loop treats sixteen columns alike, so the compiler makes it vector code.

use super::source::{sixteen, BUFFER};
use super::Legend;
use crate::grid::{Cell, Grid};

/// Where some rows of a grid lie in a buffer.
pub(super) struct Rows<'a> {
    pub buffer: &'a [u8],
    pub start: usize,
    /// The length of a row with its line ending, which must be the same as the first row's.
    pub stride: usize,
    /// Which rows of the grid they are. `top` is a multiple of 8.
    pub top: usize,
    pub bottom: usize,
}

impl Rows<'_> {
    /// Writes the rows to `grid`, and returns the place of the one byte that is out of place, if
    /// there is one. It counts as open. A second is an error.
    #[inline(never)]
    pub fn pack(&self, legend: Legend, grid: &mut Grid) -> Result<Option<Cell>, ()> {
        let (buffer, stride, columns) = (&self.buffer[..BUFFER], self.stride, grid.size().columns);
        let mut stranger = None;
        let mut left = 0;
        while left < stride {
            let (is_cell, is_text) = (first(columns.saturating_sub(left)), first(stride - left));
            let ending = each(|i| sixteen(buffer, self.start + left)[i] & !is_cell[i]);
            let open = each(|i| legend.open & is_cell[i] | ending[i]);
            let wall = each(|i| legend.wall & is_cell[i] | ending[i]);
            let (mut top, mut start) = (self.top, self.start + left);
            while top < self.bottom {
                let rows = 0xff >> (top + 8).saturating_sub(self.bottom);
                let (opens, walls) = matches(buffer, start, stride, open, wall);
                let free = each(|i| is_text[i] & rows & !walls[i]);
                grid.band_mut(top)[left..left + 16].copy_from_slice(&free);
                let strange = u128::from_le_bytes(each(|i| free[i] & !opens[i]));
                if strange != 0 {
                    let bit = strange.trailing_zeros() as usize;
                    let cell = Cell::new((top + bit % 8) as isize, (left + bit / 8) as isize);
                    if stranger.replace(cell).is_some() || strange & (strange - 1) != 0 {
                        return Err(());
                    }
                }
                top += 8;
                start += 8 * stride;
            }
            left += 16;
        }
        Ok(stranger)
    }
}

/// For each column of eight rows, a bit for each row that matches `a`, and the same for `b`.
#[inline(always)]
fn matches(
    buffer: &[u8],
    start: usize,
    stride: usize,
    a: [u8; 16],
    b: [u8; 16],
) -> ([u8; 16], [u8; 16]) {
    let (mut like_a, mut like_b) = ([0u8; 16], [0u8; 16]);
    for pair in (0..4).rev() {
        let (upper, lower) = (
            sixteen(buffer, start + 2 * pair * stride),
            sixteen(buffer, start + (2 * pair + 1) * stride),
        );
        for i in 0..16 {
            like_a[i] = (like_a[i] << 1 | (lower[i] == a[i]) as u8) << 1 | (upper[i] == a[i]) as u8;
            like_b[i] = (like_b[i] << 1 | (lower[i] == b[i]) as u8) << 1 | (upper[i] == b[i]) as u8;
        }
    }
    (like_a, like_b)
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

#[inline(always)]
fn each(column: impl Fn(usize) -> u8) -> [u8; 16] {
    let mut bytes = [0; 16];
    for (i, byte) in bytes.iter_mut().enumerate() {
        *byte = column(i);
    }
    bytes
}
