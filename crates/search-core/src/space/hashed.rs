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
        Table { slots: vec![None; 64], count: 0 }
    }
}

pub struct Table<S> {
    /// A power of two of them, at most half in use.
    slots: Vec<Option<S>>,
    count: usize,
}

impl<S: Clone + Eq + Hash> Table<S> {
    /// The slot that holds `state`, or else the free one where it belongs.
    #[inline]
    fn slot_of(&self, state: &S) -> usize {
        let mut mixer = Mixer(0);
        state.hash(&mut mixer);
        let mut slot = (mixer.finish() >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot].as_ref().map_or(false, |other| other != state) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![None; 2 * self.slots.len()];
        for state in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            let slot = self.slot_of(&state);
            self.slots[slot] = Some(state);
        }
    }
}

impl<S: Clone + Eq + Hash> Seen<S> for Table<S> {
    #[inline]
    fn insert(&mut self, state: &S) -> bool {
        let slot = self.slot_of(state);
        if self.slots[slot].is_some() {
            return false;
        }
        self.slots[slot] = Some(state.clone());
        self.count += 1;
        if 2 * self.count > self.slots.len() {
            self.grow();
        }
        true
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.slots[self.slot_of(state)].is_some()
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
