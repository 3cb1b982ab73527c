//! Makes a failing input small, by editing the tape of its generator's choices and playing that back.
//!
//! Whatever comes out was made by the generator, so it is legal, and no problem needs code for this.

mod edit;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use self::edit::{Edit, edits};
use crate::dice::{Dice, Scale};
use crate::jury::Jury;
use crate::tape::{Tape, weight};

/// Offers ever simpler inputs, and is told which of them still fail.
pub struct Shrinker {
    jury: &'static Jury,
    best: Draw,
    offered: Option<Draw>,
    /// Of `best`, the boldest first.
    edits: Vec<Edit>,
    next_edit: usize,
    has_gained: bool,
    hasher: RandomState,
    tried: HashSet<u64>,
}

struct Draw {
    tape: Tape,
    /// The input's length, and then the tape's weight.
    cost: (usize, u64),
}

impl Draw {
    fn new(input: &str, dice: Dice) -> Draw {
        Draw { cost: (input.len(), weight(&dice.tape)), tape: dice.tape }
    }
}

impl Shrinker {
    /// Starts from the input that [`Jury::generate`] makes of this `seed` and `size`.
    pub fn new(jury: &'static Jury, seed: u64, size: usize) -> Shrinker {
        let mut dice = Dice::new(seed, Scale::UpTo(size));
        let best = Draw::new(&jury.roll(&mut dice), dice);
        let (edits, hasher, tried) = (edits(&best.tape), RandomState::new(), HashSet::new());
        Shrinker { jury, best, offered: None, edits, next_edit: 0, has_gained: false, hasher, tried }
    }

    /// An input that is simpler than the simplest one kept, until no edit gives a new one.
    pub fn offer(&mut self) -> Option<String> {
        loop {
            if self.next_edit >= self.edits.len() {
                if !std::mem::take(&mut self.has_gained) {
                    return None;
                }
                self.next_edit = 0;
                continue;
            }
            let mut tape = self.best.tape.clone();
            self.edits[self.next_edit].apply(&mut tape);
            self.next_edit += 1;

            let mut dice = Dice::replaying(tape);
            let input = self.jury.roll(&mut dice);
            let (is_legal, draw) = (dice.is_legal, Draw::new(&input, dice));
            if is_legal && draw.cost < self.best.cost && self.tried.insert(self.hasher.hash_one(&input)) {
                self.offered = Some(draw);
                return Some(input);
            }
        }
    }

    /// Goes on from the last input offered.
    pub fn keep(&mut self) {
        if let Some(draw) = self.offered.take() {
            // After a large gain the bold edits are cheap to try again. After a small one, go on in place.
            let is_large = draw.cost.0 < self.best.cost.0 / 4 * 3;
            self.next_edit = if is_large { 0 } else { self.next_edit - 1 };
            (self.edits, self.best, self.has_gained) = (edits(&draw.tape), draw, true);
        }
    }
}
