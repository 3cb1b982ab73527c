//! Checks evenly spaced rows of text, and turns them into the bands of a [`Grid`].
//!
//! Every inner loop treats sixteen columns alike, so the compiler makes it vector code.

use std::ops::Range;

use super::source::{REACH, WINDOW};
use super::Legend;
use crate::grid::{Cell, Grid};

/// Sixteen bytes of `text`. An index past the window wraps round, which spares a bounds check.
#[inline(always)]
pub(super) fn sixteen(text: &[u8], at: usize) -> &[u8] {
    &text[..REACH][at % WINDOW..at % WINDOW + 16]
}

/// Writes `rows` of `grid`, from a multiple of 8 on. One starts every `stride` bytes of `text`,
/// and must end as the first does.
///
/// Returns the place of the one byte that does not belong, if there is one. It counts as open.
/// A second is an error.
#[inline(never)]
pub(super) fn pack(
    text: &[u8],
    stride: usize,
    rows: Range<usize>,
    legend: Legend,
    grid: &mut Grid,
) -> Result<Option<Cell>, ()> {
    let (text, columns) = (&text[..REACH], grid.size().columns);
    let (mut stranger, mut left) = (None, 0);
    while left < stride {
        let (is_cell, is_text) = (first(columns.saturating_sub(left)), first(stride - left));
        let ending = each(|i| sixteen(text, left)[i] & !is_cell[i]);
        let open = each(|i| legend.open & is_cell[i] | ending[i]);
        let wall = each(|i| legend.wall & is_cell[i] | ending[i]);
        let (mut top, mut start) = (rows.start, left);
        while top < rows.end {
            let in_band = 0xff >> (top + 8).saturating_sub(rows.end);
            let (opens, walls) = matches(text, start, stride, [open, wall]);
            let free = each(|i| is_text[i] & in_band & !walls[i]);
            if left < columns {
                grid.band_mut(top)[left..left + 16]
                    .copy_from_slice(&each(|i| free[i] & is_cell[i]));
            }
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

type Sixteen = [u8; 16];

/// For each column of eight rows, a bit for each row that matches `a`, and the same for `b`.
#[inline(always)]
fn matches(text: &[u8], start: usize, stride: usize, [a, b]: [Sixteen; 2]) -> (Sixteen, Sixteen) {
    let (mut like_a, mut like_b) = ([0u8; 16], [0u8; 16]);
    for pair in (0..4).rev() {
        let upper = sixteen(text, start + 2 * pair * stride);
        let lower = sixteen(text, start + (2 * pair + 1) * stride);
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
fn each(column: impl Fn(usize) -> u8) -> Sixteen {
    let mut bytes = [0; 16];
    for (i, byte) in bytes.iter_mut().enumerate() {
        *byte = column(i);
    }
    bytes
}
