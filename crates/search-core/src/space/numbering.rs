//! Numbers for the states of any space, so that a search can keep more about each than that it is seen.

use super::hashed::Table;
use super::Seen;

/// Up to so many keys each get a place of their own, which is quicker than hashing them.
const MOST_LISTED: u64 = 1 << 24;

/// States get the numbers 0, 1, 2 and so on, in the order in which they are first met.
pub struct Numbering<S, V> {
    pub seen: V,
    /// For each key, one more than its number, or 0. It is empty if the keys are too many.
    listed: Vec<u32>,
    count: u32,
    hashed: Table<u64>,
    state: std::marker::PhantomData<S>,
}

impl<S, V: Seen<S>> Numbering<S, V> {
    pub fn new(seen: V) -> Self {
        let listed =
            if seen.key_count() <= MOST_LISTED { vec![0; seen.key_count() as usize] } else { Vec::new() };
        Numbering { seen, listed, count: 0, hashed: Table::new(), state: std::marker::PhantomData }
    }

    /// `None` if `state` lies outside the space.
    #[inline]
    pub fn number_of(&mut self, state: &S) -> Option<usize> {
        if !V::KEYS_ARE_UNIQUE {
            return Some(self.seen.place_of(state));
        }
        let key = self.seen.key(state)?;
        if self.listed.is_empty() {
            return Some(self.hashed.place_of(&key));
        }
        let place = &mut self.listed[key as usize];
        if *place == 0 {
            self.count += 1;
            *place = self.count;
        }
        Some(*place as usize - 1)
    }
}
