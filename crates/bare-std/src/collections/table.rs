//! A hash table: the pairs in a plain vector, and buckets of slots that lead to them.
//!
//! Each slot has a tag, a byte of its key's hash. One instruction compares all tags of a bucket, so a
//! search seldom looks at a wrong pair, or takes a branch that the processor did not expect.

use core::hash::{BuildHasher, Hash};

use heap::vec;
use heap::vec::Vec;

use crate::sse;

/// With their tags, they fill a line of the cache.
const SLOTS: usize = 12;
/// How many of them may be in use, on average.
const LOAD: usize = 10;
/// The tag of a free slot.
const FREE: u8 = 0;

/// A `BuildHasher` whose type an entry need not name.
pub trait Hashes<K: ?Sized> {
    fn hash_of(&self, key: &K) -> u64;
}

impl<K: Hash + ?Sized, S: BuildHasher> Hashes<K> for S {
    #[inline]
    fn hash_of(&self, key: &K) -> u64 {
        self.hash_one(key)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Bucket {
    tags: [u8; SLOTS],
    /// It was once full, and passed a key on to the next.
    has_overflowed: u32,
    indices: [u32; SLOTS],
}

impl Bucket {
    /// A bit for each slot with that tag.
    #[inline]
    fn with(&self, tag: u8) -> u32 {
        // SAFETY: both targets have SSE2, and a bucket is aligned and has 16 bytes without padding.
        let alike = unsafe {
            let tags = sse::_mm_load_si128(core::ptr::from_ref(self).cast());
            sse::_mm_movemask_epi8(sse::_mm_cmpeq_epi8(tags, sse::_mm_set1_epi8(tag as i8)))
        };
        alike as u32 % (1 << SLOTS)
    }
}

#[inline]
fn tag(hash: u64) -> u8 {
    (hash >> 56) as u8 | 1
}

/// Where a key was found.
#[derive(Clone, Copy)]
pub struct Found {
    bucket: usize,
    slot: usize,
    /// Of its pair.
    pub index: usize,
}

#[derive(Clone)]
pub struct Table<K, V> {
    pub pairs: Vec<(K, V)>,
    /// None, or a power of two.
    buckets: Vec<Bucket>,
    /// How many more slots may be filled. It keeps some bucket from overflowing, which ends every search.
    pub room: usize,
}

impl<K, V> Table<K, V> {
    pub const fn new() -> Self {
        Table { pairs: Vec::new(), buckets: Vec::new(), room: 0 }
    }

    #[inline]
    pub fn find(&self, hash: u64, is_wanted: impl Fn(&K) -> bool) -> Option<Found> {
        self.find_index(hash, |index| is_wanted(&self.pairs[index].0))
    }

    #[inline]
    fn find_index(&self, hash: u64, is_wanted: impl Fn(usize) -> bool) -> Option<Found> {
        let mut at = hash as usize;
        loop {
            at &= self.buckets.len().wrapping_sub(1);
            let bucket = self.buckets.get(at)?;
            let mut slots = bucket.with(tag(hash));
            while slots != 0 {
                let slot = slots.trailing_zeros() as usize;
                let index = bucket.indices[slot] as usize;
                if is_wanted(index) {
                    return Some(Found { bucket: at, slot, index });
                }
                slots &= slots - 1;
            }
            if bucket.has_overflowed == 0 {
                return None;
            }
            at += 1;
        }
    }

    /// The key must be new, and there must be room.
    #[inline]
    pub fn insert(&mut self, hash: u64, key: K, value: V) -> &mut V {
        let index = self.pairs.len();
        take_slot(&mut self.buckets, hash, index);
        self.room -= 1;
        self.pairs.push((key, value));
        &mut self.pairs[index].1
    }

    /// The last pair takes the place of the one that goes.
    #[inline]
    pub fn remove(&mut self, found: Found, hasher: &(impl Hashes<K> + ?Sized)) -> (K, V) {
        let last = self.pairs.len() - 1;
        let last = self.find_index(hasher.hash_of(&self.pairs[last].0), |index| index == last).unwrap();
        self.buckets[last.bucket].indices[last.slot] = found.index as u32;
        let bucket = &mut self.buckets[found.bucket];
        bucket.tags[found.slot] = FREE;
        self.room += usize::from(bucket.has_overflowed == 0);
        self.pairs.swap_remove(found.index)
    }

    /// Frees the slots, for a caller who takes the pairs away.
    pub fn clear_slots(&mut self) {
        self.buckets.fill(Bucket::default());
        self.room = self.buckets.len() * LOAD;
    }

    /// Makes new buckets, with room for more pairs.
    #[inline(never)]
    pub fn rebuild(&mut self, hasher: &impl Hashes<K>) {
        let count = (self.pairs.len() * 3 / 2 / LOAD + 1).next_power_of_two();
        // The old ones go first, to keep the peak of memory low.
        self.buckets = Vec::new();
        self.buckets = vec![Bucket::default(); count];
        self.room = count * LOAD - self.pairs.len();
        for (index, (key, _)) in self.pairs.iter().enumerate() {
            take_slot(&mut self.buckets, hasher.hash_of(key), index);
        }
    }
}

#[inline]
fn take_slot(buckets: &mut [Bucket], hash: u64, index: usize) {
    for at in hash as usize & (buckets.len() - 1).. {
        let bucket = &mut buckets[at & (buckets.len() - 1)];
        let slot = bucket.with(FREE).trailing_zeros() as usize;
        if slot < SLOTS {
            (bucket.tags[slot], bucket.indices[slot]) = (tag(hash), index as u32);
            return;
        }
        bucket.has_overflowed = 1;
    }
}
