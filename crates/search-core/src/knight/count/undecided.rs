//! The moves that a sweep has yet to decide. A set of squares is a word, with a bit for each.

use super::state::SLOTS;
use super::window::{Direction, Window};
use crate::grids::Size;

pub struct Undecided {
    directions: [Direction<u64>; 4],
    /// The squares that have not left the frontier.
    pub waiting: u64,
    /// The squares that may still be chosen as the tour's last.
    pub ends: u64,
    /// The start, until it has been joined to the outside.
    pub start: u64,
}

impl Undecided {
    pub fn new(board: Size, start: u64, ends: u64) -> Undecided {
        let mut directions = [Direction::default(); 4];
        for (direction, &(down, right)) in directions.iter_mut().zip(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
            direction.step = (down * board.columns as isize + right) as u32;
            for cell in board.cells().filter(|&cell| board.contains(cell + (down, right))) {
                direction.undecided |= 1 << board.index_of(cell);
            }
        }
        Undecided { directions, waiting: (1 << board.area()) - 1, ends, start }
    }

    /// The squares that an undecided move joins to any of `squares`.
    pub fn neighbours(&self, squares: u64) -> u64 {
        let mut all = 0;
        for &Direction { step, undecided } in &self.directions {
            let (above, below) = (squares >> step & undecided, (squares & undecided) << step);
            all |= above | below;
        }
        all
    }

    pub fn decide(&mut self, a: usize, b: usize) {
        let (upper, lower) = (a.min(b), a.max(b));
        for direction in &mut self.directions {
            if upper + direction.step as usize == lower {
                direction.undecided &= !(1 << upper);
            }
        }
    }

    /// The 32 squares from the frontier on, where a state makes itself felt.
    pub fn window(&self, down: bool) -> Window {
        let (first, frontier) = if down {
            let first = self.waiting.trailing_zeros() as usize;
            (first, first)
        } else {
            let end = 64 - self.waiting.leading_zeros() as usize;
            (end.saturating_sub(32), end.saturating_sub(SLOTS))
        };
        let cut = |squares: u64| (squares >> first) as u32;
        let outside = !(u64::from(u32::max_value()) << first);
        let mut directions = [Direction::default(); 4];
        for (near, &Direction { step, undecided }) in directions.iter_mut().zip(&self.directions) {
            *near = Direction { step, undecided: cut(undecided) };
        }
        Window {
            directions,
            first_slot: (frontier % SLOTS) as u32,
            frontier: (frontier - first) as u32,
            waiting: cut(self.waiting),
            in_sight: !cut(self.neighbours(outside)),
            ends: cut(self.ends),
            start: cut(self.start),
            start_waits: self.start != 0,
        }
    }
}
