//! The space of anything that can be hashed, in a table with linear probing.

use std::hash::{Hash, Hasher};

use super::{Seen, Space};

/// The space for states that cannot be numbered, or whose numbers would be too many. It has no
/// edge, so the moves must see to it that a search ends.
#[derive(Clone, Copy)]
pub struct Hashed;

impl<S: Clone + Eq + Hash> Space<S> for Hashed {
    type Seen = Table<S>;

    fn nothing_seen(&self) -> Table<S> {
        Table { states: Vec::new(), slots: vec![Slot::default(); 64] }
    }
}

pub struct Table<S> {
    /// In the order in which they came, so those that a search meets again are close together.
    states: Vec<S>,
    /// A power of two of them, at most half in use.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Never 0, unless the slot is free.
    hash: u32,
    state: u32,
}

impl<S: Eq + Hash> Table<S> {
    /// The first slot for `hash` that is free or `is_it`.
    #[inline]
    fn probe(&self, hash: u32, is_it: impl Fn(Slot) -> bool) -> usize {
        let mut at = ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize;
        while self.slots[at].hash != 0 && !is_it(self.slots[at]) {
            at = (at + 1) & (self.slots.len() - 1);
        }
        at
    }

    /// The hash of `state`, and the slot that holds it or else the free one where it belongs.
    #[inline]
    fn find(&self, state: &S) -> (u32, usize) {
        let mut mixer = Mixer(0);
        state.hash(&mut mixer);
        let hash = (mixer.finish() >> 32) as u32 | 1;
        (hash, self.probe(hash, |slot| slot.hash == hash && self.states[slot.state as usize] == *state))
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.slots.len() < 1 << 30, "too many states to hash");
        let larger = vec![Slot::default(); 4 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.hash != 0) {
            let free = self.probe(slot.hash, |_| false);
            self.slots[free] = slot;
        }
    }
}

impl<S: Clone + Eq + Hash> Seen<S> for Table<S> {
    #[inline]
    fn insert(&mut self, state: &S) -> bool {
        let (hash, at) = self.find(state);
        if self.slots[at].hash != 0 {
            return false;
        }
        self.slots[at] = Slot { hash, state: self.states.len() as u32 };
        self.states.push(state.clone());
        if 2 * self.states.len() > self.slots.len() {
            self.grow();
        }
        true
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.slots[self.find(state).1].hash != 0
    }
}

/// Hashes by multiplying, which mixes every bit into the high ones.
struct Mixer(u64);

/// 2^64 divided by the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(GOLDEN);
            self.0 = product ^ product >> 32;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(GOLDEN)
    }
}
