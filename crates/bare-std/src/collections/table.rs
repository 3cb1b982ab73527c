//! A hash table: the pairs in a plain vector, and slots that lead to them, by linear probing.
//!
//! The low bits of a slot number a pair. The bits above those come from its hash, so that a search
//! seldom looks at a wrong pair.

use core::hash::{BuildHasher, Hash};

use heap::vec;
use heap::vec::Vec;

use crate::hash::ODD_NOISE;

const EMPTY: u32 = 0;
/// Its pair is gone, but a search must go on past it.
const REMOVED: u32 = 1;
/// The number of the first pair.
const FIRST: u32 = 2;

const FEWEST_SLOTS: usize = 8;

/// A `BuildHasher` whose type an entry need not name.
pub trait Hashes<K: ?Sized> {
    fn hash_of(&self, key: &K) -> u64;
}

impl<K: Hash + ?Sized, S: BuildHasher> Hashes<K> for S {
    /// Mixed again, since a program's own hasher may leave some bits unused.
    #[inline]
    fn hash_of(&self, key: &K) -> u64 {
        let hash = self.hash_one(key).wrapping_mul(ODD_NOISE);
        hash ^ hash >> 32
    }
}

#[derive(Clone)]
pub struct Table<K, V> {
    pub pairs: Vec<(K, V)>,
    /// None, or a power of two. A quarter of them stay empty.
    slots: Vec<u32>,
    /// How many more slots may be filled.
    pub room: usize,
}

impl<K, V> Table<K, V> {
    pub const fn new() -> Self {
        Table { pairs: Vec::new(), slots: Vec::new(), room: 0 }
    }

    fn mask(&self) -> usize {
        self.slots.len().wrapping_sub(1)
    }

    fn tag(&self, hash: u64) -> u32 {
        (hash >> 32) as u32 & !(self.mask() as u32)
    }

    /// The slot of the wanted key and the index of its pair, or else the empty slot for it.
    #[inline]
    pub fn find(&self, hash: u64, is_wanted: impl Fn(&K) -> bool) -> Result<(usize, usize), usize> {
        let mut at = hash as usize & self.mask();
        loop {
            let slot = self.slots.get(at).copied().unwrap_or(EMPTY);
            if slot == EMPTY {
                return Err(at);
            }
            // With another tag, this is past the last pair.
            let index = (slot ^ self.tag(hash)).wrapping_sub(FIRST) as usize;
            if slot != REMOVED && self.pairs.get(index).is_some_and(|(key, _)| is_wanted(key)) {
                return Ok((at, index));
            }
            at = (at + 1) & self.mask();
        }
    }

    /// Fills an empty slot. There must be room.
    #[inline]
    pub fn insert(&mut self, at: usize, hash: u64, key: K, value: V) -> &mut V {
        let index = self.pairs.len();
        self.slots[at] = self.tag(hash) | (index as u32 + FIRST);
        self.room -= 1;
        self.pairs.push((key, value));
        &mut self.pairs[index].1
    }

    /// The last pair takes the place of the one that goes.
    pub fn remove(&mut self, at: usize, index: usize, hasher: &(impl Hashes<K> + ?Sized)) -> (K, V) {
        let last = self.pairs.len() - 1;
        let last_key = &self.pairs[last].0;
        let hash = hasher.hash_of(last_key);
        let mut last_at = hash as usize & self.mask();
        while self.slots[last_at] != self.tag(hash) | (last as u32 + FIRST) {
            last_at = (last_at + 1) & self.mask();
        }
        self.slots[last_at] = self.tag(hash) | (index as u32 + FIRST);
        if self.slots[(at + 1) & self.mask()] == EMPTY {
            (self.slots[at], self.room) = (EMPTY, self.room + 1);
        } else {
            self.slots[at] = REMOVED;
        }
        self.pairs.swap_remove(index)
    }

    /// Empties the slots, for a caller who takes the pairs away.
    pub fn clear_slots(&mut self) {
        self.slots.fill(EMPTY);
        self.room = self.slots.len() / 4 * 3;
    }

    /// Makes new slots, with room for `more` pairs.
    #[inline(never)]
    pub fn rebuild(&mut self, more: usize, hasher: &impl Hashes<K>) {
        let wanted = self.pairs.len() + more.max(self.pairs.len() / 2);
        let count = (wanted + wanted.div_ceil(3)).next_power_of_two().max(FEWEST_SLOTS);
        // The old slots go first, to keep the peak of memory low.
        self.slots = Vec::new();
        self.slots = vec![EMPTY; count];
        self.room = count / 4 * 3 - self.pairs.len();
        for (index, (key, _)) in self.pairs.iter().enumerate() {
            let hash = hasher.hash_of(key);
            let mut at = hash as usize & self.mask();
            while self.slots[at] != EMPTY {
                at = (at + 1) & self.mask();
            }
            self.slots[at] = self.tag(hash) | (index as u32 + FIRST);
        }
    }
}
