//! A set of cells in an 8x8 square, one bit each, so that one operation moves all 64.
//!
//! A byte is a column. Text packs into that layout sixteen columns at a time.
//!
//! ```text
//! bit 0   8  ..  56
//!     1   9  ..  57      << 1 moves down
//!     :   :       :      << 8 moves right
//!     7  15  ..  63
//! ```

pub(super) use crate::grids::Tile;

pub const TOP_ROW: Tile = 0x0101_0101_0101_0101;
pub const BOTTOM_ROW: Tile = TOP_ROW << 7;
pub const LEFT_COLUMN: Tile = 0xff;
pub const RIGHT_COLUMN: Tile = LEFT_COLUMN << 56;

/// Extends `cells` left and right as far as `open` lets them, doubling the stride each time.
#[inline]
pub fn slide_across(cells: Tile, open: Tile) -> Tile {
    finish_slide_across(step_across(cells, open), open)
}

#[inline]
fn step_across(cells: Tile, open: Tile) -> Tile {
    (cells | cells << 8 | cells >> 8) & open
}

#[inline]
fn finish_slide_across(cells: Tile, open: Tile) -> Tile {
    let two = open & open << 8;
    let four = two & two << 16;
    let right = cells | cells << 16 & two;
    let left = cells | cells >> 16 & two >> 8;
    right | left | right << 32 & four | left >> 32 & four >> 24
}

/// Extends `cells` up and down as far as `open` lets them.
#[inline]
pub fn slide_upright(cells: Tile, open: Tile) -> Tile {
    // Downwards, the carry of an addition runs to the end of the open cells.
    let one = open & !BOTTOM_ROW;
    let down = ((one + (cells & one)) ^ one) & open;
    let two = one & one >> 1;
    let four = two & two >> 2;
    let mut up = cells | cells >> 1 & one;
    up |= up >> 2 & two;
    down | up | up >> 4 & four
}

/// Every cell of `open` that four-way steps reach from `cells`, by sliding each way in turn.
#[inline]
pub fn spread(mut cells: Tile, open: Tile) -> Tile {
    let above_open = open & open >> 1 & !BOTTOM_ROW;
    let mut wider = step_across(cells, open);
    if wider != cells {
        cells = finish_slide_across(wider, open);
    }
    loop {
        if (cells ^ cells >> 1) & above_open == 0 {
            return cells;
        }
        cells = slide_upright(cells, open);
        wider = step_across(cells, open);
        if wider == cells {
            return cells;
        }
        cells = finish_slide_across(wider, open);
    }
}

/// The cells that touch `cells` in the tiles to the left and to the right.
#[inline]
pub fn spill_across(cells: Tile) -> (Tile, Tile) {
    (cells << 56, cells >> 56)
}

/// The cells that touch `cells` in the tiles above and below.
#[inline]
pub fn spill_upright(cells: Tile) -> (Tile, Tile) {
    (cells << 7 & BOTTOM_ROW, cells >> 7 & TOP_ROW)
}
