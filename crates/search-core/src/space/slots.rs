//! A value for each state of any space, for the searches that remember results.

use std::ops::{Index, IndexMut};

use super::{Numbering, Seen};

pub struct Slots<S, V, T> {
    numbering: Numbering<S, V>,
    values: Vec<T>,
    blank: T,
}

impl<S, V: Seen<S>, T: Clone> Slots<S, V, T> {
    /// Each state's value is `blank` at first.
    pub fn new(seen: V, blank: T) -> Self {
        assert!(V::IS_EXACT, "this search needs a space that tells all its states apart, such as `Hashed`");
        Slots { numbering: Numbering::new(seen), values: Vec::new(), blank }
    }

    /// The index of the value of `state`. It never changes.
    #[inline(always)]
    pub fn slot_of(&mut self, state: &S) -> usize {
        let slot = self.numbering.number_of(state).expect("a state lies outside the space");
        if slot == self.values.len() {
            self.values.push(self.blank.clone());
        }
        slot
    }
}

impl<S, V, T> Index<usize> for Slots<S, V, T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: usize) -> &T {
        &self.values[slot]
    }
}

impl<S, V, T> IndexMut<usize> for Slots<S, V, T> {
    #[inline]
    fn index_mut(&mut self, slot: usize) -> &mut T {
        &mut self.values[slot]
    }
}
