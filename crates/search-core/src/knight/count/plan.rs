//! How a board is shared between the sweeps. Squares are counted row by row.

use std::ops::Range;

use crate::grids::{Cell, Size};
use crate::knight::rules::{colour, rules_out};

pub struct Plan {
    pub board: Size,
    pub start: usize,
    /// The squares of the colour on which a tour must end.
    pub ends: u64,
    pub middle: Range<usize>,
}

impl Plan {
    pub fn new(board: Size, start: Cell) -> Plan {
        let end_colour = (colour(start) + board.area() - 1) % 2;
        let ends = board
            .cells()
            .filter(|&cell| cell != start && colour(cell) == end_colour && !rules_out(board, cell));
        let ends = ends.fold(0, |ends, cell| ends | 1 << board.index_of(cell));
        let first = board.area() / 2 - board.columns;
        // A move from before the middle must not reach past it.
        let length = if first % board.columns == 0 { 2 * board.columns } else { 2 * board.columns + 1 };
        Plan { board, start: board.index_of(start), ends, middle: first..first + length }
    }

    /// Whether the upper sweep decides the move between two squares.
    pub fn is_upper(&self, a: usize, b: usize) -> bool {
        let Range { start, end } = self.middle;
        a.min(b) < start || a.max(b) < end && a + b < start + end
    }
}
