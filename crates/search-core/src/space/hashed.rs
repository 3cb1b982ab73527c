//! The space of anything that can be hashed.
//!
//! The states lie in a list, in the order in which they came. A table finds them: each has a slot
//! with its place in the list, and a byte of its hash. Eight such bytes are compared at once.

use std::hash::{Hash, Hasher};

use super::{Seen, Space};

/// The space for states that cannot be numbered, or whose numbers would be too many.
///
/// ```
/// use search_core::prelude::*;
///
/// let search = fewest_steps(Hashed, "a".to_owned(), |word, next| next.push(word.repeat(2)));
/// assert_eq!(search.to_any(|word| word.len() > 5), Some(3));
/// ```
///
/// # Constraints
///
/// It has no edge, so the moves must see to it that a search ends.
///
/// # Cost
///
/// A state takes its own size and 7 to 14 bytes, and is hashed once for each move to it.
#[derive(Clone, Copy)]
pub struct Hashed;

impl<S: Clone + Eq + Hash> Space<S> for Hashed {
    type Seen = Table<S>;

    fn nothing_seen(&self) -> Table<S> {
        Table::new()
    }
}

const GROUP: usize = 8;
/// The table grows when its groups have so many states on average.
const FULL: usize = 6;
/// Below so many groups memory is no concern, and it grows in fewer and larger steps.
const FEW_GROUPS: usize = 1 << 14;
/// Times a byte, this has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = EACH * 128;

pub struct Table<S> {
    states: Vec<S>,
    /// For each of a power of two of groups, a byte a slot. It is 0 if the slot is free, and else has its high bit.
    tags: Vec<u64>,
    /// For each slot, a place in `states`.
    places: Vec<u32>,
}

#[inline]
fn tag_of(hash: u64) -> u64 {
    hash >> 24 & 127 | 128
}

/// The first slot of a group whose byte has its high bit in `marks`.
#[inline]
fn first_marked(group: usize, marks: u64) -> usize {
    GROUP * group + marks.trailing_zeros() as usize / 8
}

impl<S: Eq + Hash> Table<S> {
    pub fn new() -> Self {
        let mut table = Table { states: Vec::new(), tags: Vec::new(), places: Vec::new() };
        table.grow();
        table
    }

    /// In the order in which they came.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The place of the state with that `hash` which `is_it` accepts, or else a free slot for it.
    #[inline]
    fn find(&self, hash: u64, is_it: impl Fn(&S) -> bool) -> Result<usize, usize> {
        let mut group = (((hash >> 32) * self.tags.len() as u64) >> 32) as usize;
        loop {
            // The bytes that are equal to the tag become 0, and then borrow.
            let differences = self.tags[group] ^ (tag_of(hash) * EACH);
            let mut alike = differences.wrapping_sub(EACH) & !differences & HIGH_BITS;
            while alike != 0 {
                let place = self.places[first_marked(group, alike)] as usize;
                if is_it(&self.states[place]) {
                    return Ok(place);
                }
                alike &= alike - 1;
            }
            let free = !self.tags[group] & HIGH_BITS;
            if free != 0 {
                return Err(first_marked(group, free));
            }
            group = (group + 1) & (self.tags.len() - 1);
        }
    }

    #[inline]
    fn fill(&mut self, slot: usize, hash: u64, place: usize) {
        self.tags[slot / GROUP] |= tag_of(hash) << (slot % GROUP * 8);
        self.places[slot] = place as u32;
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.tags.len() < 1 << 28, "too many states to hash");
        let groups = (self.tags.len() * if self.tags.len() < FEW_GROUPS { 4 } else { 2 }).max(8);
        // The old table goes first, so that the two never take memory together.
        self.tags = Vec::new();
        self.places = Vec::new();
        self.states.reserve_exact(FULL * groups - self.states.len());
        self.tags = vec![0; groups];
        self.places = vec![0; GROUP * groups];
        for place in 0..self.states.len() {
            let hash = hash_of(&self.states[place]);
            if let Err(slot) = self.find(hash, |_| false) {
                self.fill(slot, hash, place);
            }
        }
    }
}

impl<S: Clone + Eq + Hash> Seen<S> for Table<S> {
    #[inline]
    fn insert(&mut self, state: &S) -> bool {
        let count = self.states.len();
        self.place_of(state) == count
    }

    #[inline]
    fn place_of(&mut self, state: &S) -> usize {
        let (hash, new_place) = (hash_of(state), self.states.len());
        match self.find(hash, |other| other == state) {
            Ok(place) => return place,
            Err(free_slot) => self.fill(free_slot, hash, new_place),
        }
        self.states.push(state.clone());
        if self.states.len() == FULL * self.tags.len() {
            self.grow();
        }
        new_place
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.find(hash_of(state), |other| other == state).is_ok()
    }

    fn is_same(&self, a: &S, b: &S) -> bool {
        a == b
    }

    #[inline]
    fn key(&self, state: &S) -> Option<u64> {
        Some(hash_of(state))
    }
}

#[inline]
pub fn hash_of(state: &impl Hash) -> u64 {
    let mut mixer = Mixer(0);
    state.hash(&mut mixer);
    mixer.finish()
}

/// Hashes by multiplying, which mixes every bit into the high ones.
struct Mixer(u64);

/// 2^64 divided by the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for chunk in &mut words {
            let mut word = [0; 8];
            word.copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
        if !words.remainder().is_empty() {
            self.write_u64(words.remainder().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(GOLDEN);
        self.0 = product ^ product >> 32;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(GOLDEN)
    }
}
