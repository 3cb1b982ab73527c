//! Whether the undecided moves can complete a state.
//!
//! Every square needs two moves. A state is hopeless if some square has too few partners left, or
//! if more neighbours depend on one square than it has moves to give. A set of squares is a word
//! here, so all squares are looked at together.

use super::state::{State, OUTSIDE, SLOTS};

/// So many states are tested together, in vector code.
const BLOCK: usize = 64;

/// One of the four ways in which a knight moves down.
#[derive(Clone, Copy, Default)]
pub struct Direction<T> {
    /// How many squares on it leads.
    pub step: u32,
    /// The squares whose move this way is undecided.
    pub undecided: T,
}

/// 32 squares of [`Undecided`](super::undecided::Undecided).
pub struct Window {
    pub directions: [Direction<u32>; 4],
    /// The frontier's first square, and its slot.
    pub frontier: u32,
    pub first_slot: u32,
    pub waiting: u32,
    /// The squares whose undecided moves all stay inside the window.
    pub in_sight: u32,
    pub ends: u32,
    pub start: u32,
    pub start_waits: bool,
}

/// The squares that have at least so many of something.
#[derive(Clone, Copy, Default)]
struct AtLeast {
    one: u32,
    two: u32,
    three: u32,
}

impl AtLeast {
    /// Each of `squares` gets one more.
    #[inline(always)]
    fn plus(self, squares: u32) -> AtLeast {
        AtLeast {
            one: self.one | squares,
            two: self.two | self.one & squares,
            three: self.three | self.two & squares,
        }
    }
}

impl Window {
    /// Drops the states that are hopeless.
    #[inline(never)]
    pub fn prune(&self, states: &mut Vec<State>) {
        let mut kept = 0;
        for first in (0..states.len()).step_by(BLOCK) {
            let mut block = [0; BLOCK];
            let block = &mut block[..(states.len() - first).min(BLOCK)];
            for (pattern, state) in block.iter_mut().zip(&states[first..]) {
                *pattern = state.pattern;
            }
            for pattern in block.iter_mut() {
                *pattern = self.faults(*pattern);
            }
            // Whether a state stays is a toss-up, so it is written, and then counted or not.
            for (at, &faults) in block.iter().enumerate() {
                states[kept] = states[first + at];
                kept += usize::from(faults == 0);
            }
        }
        states.truncate(kept);
    }

    /// Not 0 if states of this pattern cannot be completed.
    #[inline(always)]
    fn faults(&self, pattern: u32) -> u32 {
        let (full, loose) = (self.squares(pattern), self.squares(pattern >> 16));
        // The start keeps one of its moves for the outside.
        let free = self.waiting & !(full | loose & self.start);
        let need_one = free & (loose | self.start);
        let need_two = free & !need_one;

        let (outside_full, outside_loose) = (pattern & 1 << OUTSIDE, pattern >> 16 & 1 << OUTSIDE);
        let end_chosen = if self.start_waits { outside_full | outside_loose } else { outside_full };
        let ends = if end_chosen == 0 { self.ends } else { 0 };
        let start_shut_out = if self.start_waits { outside_full } else { 0 };

        // One square may be a move short, if the tour can end there.
        let partners = self.moves_to(free);
        let short = (need_two & !partners.two | need_one & !partners.one) & self.in_sight;
        let two_short = need_two & !partners.one & self.in_sight;
        let short_but_the_first = short & short.wrapping_sub(1);
        let starved = two_short | short & !ends | short_but_the_first;

        // A square with no move to spare forces them all on its neighbours.
        let may_end = if short == 0 { ends } else { 0 };
        let tight = (need_two & !partners.three | need_one & !partners.two) & self.in_sight & !may_end;
        let forced = self.moves_to(tight);
        let crowded = need_two & forced.three | need_one & forced.two | full & self.start;
        starved | crowded | start_shut_out
    }

    /// The squares that are in these slots. The slots go round, so this rotates them.
    #[inline(always)]
    fn squares(&self, slots: u32) -> u32 {
        const ALL_SLOTS: u32 = (1 << SLOTS) - 1;
        let twice = slots & ALL_SLOTS | (slots & ALL_SLOTS) << SLOTS;
        (twice >> self.first_slot & ALL_SLOTS) << self.frontier
    }

    /// How many undecided moves each square has to any of `squares`.
    #[inline(always)]
    fn moves_to(&self, squares: u32) -> AtLeast {
        let both_ways = |count: AtLeast, Direction { step, undecided }: Direction<u32>| {
            count.plus(squares >> step & undecided).plus((squares & undecided) << step)
        };
        let [a, b, c, d] = self.directions;
        both_ways(both_ways(both_ways(both_ways(AtLeast::default(), a), b), c), d)
    }
}
