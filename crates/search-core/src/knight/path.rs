//! A knight's path in the making, with each square's number of exits kept up to date.

use crate::grids::{Cell, Size, KNIGHT_MOVES};

/// Added to the exits of a square while it is on the path.
const VISITED: u8 = 64;

/// More than the squared distance of any square from the centre.
const EXIT_WEIGHT: isize = 1 << 27;

pub(super) struct Path {
    pub board: Size,
    pub squares: Vec<Cell>,
    /// For each square, how many of its neighbours are not on the path.
    exits: Vec<u8>,
    /// How many free squares have one exit or none.
    dead_ends: isize,
}

impl Path {
    pub fn new(board: Size, start: Cell) -> Path {
        let exits: Vec<u8> =
            board.cells().map(|cell| board.around(cell, &KNIGHT_MOVES).count() as u8).collect();
        let dead_ends = exits.iter().filter(|&&exits| exits <= 1).count() as isize;
        let mut path = Path { board, squares: Vec::new(), exits, dead_ends };
        path.push(start);
        path
    }

    pub fn is_tour(&self) -> bool {
        self.squares.len() == self.board.area()
    }

    pub fn end(&self) -> Cell {
        self.squares[self.squares.len() - 1]
    }

    pub fn exits(&self, square: Cell) -> u8 {
        self.exits[self.board.index_of(square)] % VISITED
    }

    pub fn is_free(&self, square: Cell) -> bool {
        self.exits[self.board.index_of(square)] < VISITED
    }

    /// The free squares one move from the path's end.
    pub fn onward(&self) -> impl Iterator<Item = Cell> + '_ {
        self.board.around(self.end(), &KNIGHT_MOVES).filter(move |&square| self.is_free(square))
    }

    /// Warnsdorff's rule: the fewer exits a square has left, the sooner it must be visited.
    /// Among equals, the one further from the centre is harder to come back to.
    pub fn urgency(&self, square: Cell) -> isize {
        let down = 2 * square.row + 1 - self.board.rows as isize;
        let right = 2 * square.column + 1 - self.board.columns as isize;
        down * down + right * right - EXIT_WEIGHT * self.exits(square) as isize
    }

    /// A dead end must be the next square or the last. Whether there are too many for that.
    pub fn is_doomed(&self, most_urgent: Cell) -> bool {
        let fewest = self.exits(most_urgent);
        let cut_off = fewest == 0 && self.squares.len() + 1 < self.board.area();
        let allowed = if fewest <= 1 { 2 } else { 1 };
        cut_off || self.dead_ends > allowed
    }

    pub fn push(&mut self, square: Cell) {
        self.squares.push(square);
        self.mark(square, 1);
    }

    pub fn shorten_to(&mut self, length: usize) {
        while self.squares.len() > length {
            self.mark(self.end(), -1);
            self.squares.pop();
        }
    }

    fn mark(&mut self, square: Cell, sign: i8) {
        let board = self.board;
        let mut add = |square, amount: i8| {
            let exits = &mut self.exits[board.index_of(square)];
            if *exits <= 1 {
                self.dead_ends -= 1;
            }
            *exits = exits.wrapping_add(amount as u8);
            if *exits <= 1 {
                self.dead_ends += 1;
            }
        };
        add(square, sign * VISITED as i8);
        board.around(square, &KNIGHT_MOVES).for_each(|next| add(next, -sign));
    }
}
