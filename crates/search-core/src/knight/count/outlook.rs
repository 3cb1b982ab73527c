//! The moves that a sweep has yet to decide, and whether they can complete a state.
//!
//! Sets of squares are bits here, so all squares are looked at together.

use super::state::{State, OUTSIDE, SLOTS};
use crate::grid::Size;

pub struct Outlook {
    /// For each downward direction, how many squares on it leads, and the squares whose move that
    /// way is undecided.
    directions: [(usize, u64); 4],
    /// The squares that have not left the frontier.
    pub waiting: u64,
    /// The squares that may still be chosen as the tour's last.
    pub ends: u64,
    /// The start, until it has been joined to the outside.
    pub start: u64,
}

impl Outlook {
    pub fn new(board: Size, start: u64, ends: u64) -> Outlook {
        let mut directions = [(0, 0); 4];
        for (direction, &step) in directions.iter_mut().zip(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
            direction.0 = (step.0 * board.columns as isize + step.1) as usize;
            for (square, cell) in board.cells().enumerate() {
                direction.1 |= (board.contains(cell.moved(step)) as u64) << square;
            }
        }
        Outlook { directions, waiting: (1 << board.area()) - 1, ends, start }
    }

    /// The squares that an undecided move joins to any of `squares`.
    pub fn neighbours(&self, squares: u64) -> u64 {
        let reach = |&(step, from): &(usize, u64)| squares >> step & from | (squares & from) << step;
        self.directions.iter().map(reach).fold(0, |all, some| all | some)
    }

    pub fn decide(&mut self, a: usize, b: usize) {
        for (step, from) in &mut self.directions {
            *from &= !(((a.min(b) + *step == a.max(b)) as u64) << a.min(b));
        }
    }

    /// The 32 squares from the frontier on, where a state makes itself felt.
    pub fn window(&self, down: bool) -> Window {
        let end = 64 - self.waiting.leading_zeros() as usize;
        let first = self.waiting.trailing_zeros() as usize;
        let (first, frontier) =
            if down { (first, first) } else { (end.saturating_sub(32), end.saturating_sub(SLOTS)) };
        let cut = |squares: u64| (squares >> first) as u32;
        let mut directions = [(0, 0); 4];
        for (near, &(step, from)) in directions.iter_mut().zip(&self.directions) {
            *near = (step as u32, cut(from));
        }
        Window {
            directions,
            turn: (frontier % SLOTS) as u32,
            frontier: (frontier - first) as u32,
            waiting: cut(self.waiting),
            in_sight: !cut(self.neighbours(!(0xffff_ffff << first))),
            ends: cut(self.ends),
            start: cut(self.start),
            start_waits: self.start != 0,
        }
    }
}

pub struct Window {
    directions: [(u32, u32); 4],
    /// The slot of the frontier's first square, and that square.
    turn: u32,
    frontier: u32,
    waiting: u32,
    /// The squares whose undecided moves all stay inside the window.
    in_sight: u32,
    ends: u32,
    start: u32,
    start_waits: bool,
}

impl Window {
    /// Drops states that are hopeless. The tests of a block become vector code.
    #[inline(never)]
    pub fn prune(&self, states: &mut Vec<State>) {
        let mut kept = 0;
        for first in (0..states.len()).step_by(64) {
            let mut block = [0; 64];
            let block = &mut block[..(states.len() - first).min(64)];
            for (pattern, state) in block.iter_mut().zip(&states[first..]) {
                *pattern = state.pattern;
            }
            for pattern in block.iter_mut() {
                *pattern = self.faults(*pattern);
            }
            for (at, &faults) in block.iter().enumerate() {
                states[kept] = states[first + at];
                kept += (faults == 0) as usize;
            }
        }
        states.truncate(kept);
    }

    /// The squares with an undecided move to at least one, two and three of `squares`.
    #[inline(always)]
    fn reached(&self, squares: u32) -> [u32; 3] {
        let count =
            |[one, two, three]: [u32; 3], hits: u32| [one | hits, two | one & hits, three | two & hits];
        let both_ways = |so_far, (step, from): (u32, u32)| {
            count(count(so_far, squares >> step & from), (squares & from) << step)
        };
        let [a, b, c, d] = self.directions;
        both_ways(both_ways(both_ways(both_ways([0; 3], a), b), c), d)
    }

    /// Not 0 if states of this pattern cannot be completed.
    #[inline(always)]
    fn faults(&self, pattern: u32) -> u32 {
        let squares = |slots: u32| {
            let slots = slots % (1 << SLOTS);
            (((slots | slots << SLOTS) >> self.turn) % (1 << SLOTS)) << self.frontier
        };
        let (full, loose) = (squares(pattern), squares(pattern >> 16));
        let free = self.waiting & !(full | loose & self.start);
        let need_one = free & (loose | self.start);
        let need_two = free & !need_one;
        let outside_full = pattern & 1 << OUTSIDE;
        let start_waits = if self.start_waits { !0 } else { 0 };
        let end_chosen = outside_full | start_waits & pattern & 0x1_0000 << OUTSIDE;
        let ends = if end_chosen == 0 { self.ends } else { 0 };

        // One square may be a move short, if the tour can end there.
        let [one, two, three] = self.reached(free);
        let short = (need_two & !two | need_one & !one) & self.in_sight;
        let starved = need_two & !one & self.in_sight | short & !ends | short & short.wrapping_sub(1);

        // A square with no move to spare forces them all on its neighbours.
        let spared = if short == 0 { ends } else { 0 };
        let [_, two, three] = self.reached((need_two & !three | need_one & !two) & self.in_sight & !spared);
        let crowded = need_two & three | need_one & two | full & self.start;
        starved | crowded | outside_full & start_waits
    }
}
