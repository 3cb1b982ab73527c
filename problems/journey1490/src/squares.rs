//! Sets of squares, a bit for each, and the moves that may still lead to a tour.

use search_core::prelude::*;

pub const MOST_SQUARES: usize = 64;

/// What is known of all the tours from one start.
pub struct Squares {
    pub all: u64,
    /// Where a knight can go from each square.
    jumps: Vec<u64>,
    /// The colour on which a tour ends, since every move changes colour.
    last: u64,
    /// The squares that a tour covers before any others.
    first: u64,
}

impl Squares {
    pub fn new(board: Size, start: Cell) -> Squares {
        let add = |set: u64, cell: Cell| set | 1 << board.index_of(cell);
        let is_like_start = |cell: Cell| cell.distance(start) % 2 == 0;
        // On a board 4 wide, outer squares only reach inner ones, and are as many. So a tour can afford just
        // one move between inner squares, and only such a move changes whether `half` holds.
        let is_inner = |cell: Cell| {
            let line = if board.rows == 4 { cell.row } else { cell.column };
            line == 1 || line == 2
        };
        let half = |cell: Cell| is_like_start(cell) == is_inner(cell);
        let is_4_wide = board.rows == 4 || board.columns == 4;
        Squares {
            all: board.cells().fold(0, add),
            jumps: board.cells().map(|cell| board.around(cell, &KNIGHT_MOVES).fold(0, add)).collect(),
            last: board.cells().filter(|&cell| is_like_start(cell) == (board.area() % 2 == 1)).fold(0, add),
            first: board.cells().filter(|&cell| is_4_wide && half(cell) == half(start)).fold(0, add),
        }
    }

    /// The next squares for a path that stands on `end`, and has yet to cover `free`.
    pub fn worth_trying(&self, end: usize, free: u64) -> u64 {
        // A square with one neighbour left must be the tour's last.
        let is_dead_end = |&square: &usize| (self.jumps[square] & (free | 1 << end)).count_ones() < 2;
        let dead_ends = bits_of(free).filter(is_dead_end).fold(0u64, |set, square| set | 1 << square);
        let due = if free & self.first == 0 { free } else { free & self.first };
        if dead_ends.count_ones() > 1 || dead_ends & !self.last != 0 || !self.reaches_all(end, due) {
            return 0;
        }
        self.jumps[end] & due
    }

    fn reaches_all(&self, from: usize, mut unreached: u64) -> bool {
        let mut front = 1 << from;
        while front != 0 {
            front = bits_of(front).fold(0, |set, square| set | self.jumps[square]) & unreached;
            unreached ^= front;
        }
        unreached == 0
    }
}
