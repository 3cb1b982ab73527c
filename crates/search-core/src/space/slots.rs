//! A result for each state of any space, for the searches that remember results.
//!
//! A list with a place for every key is quickest, but a small search in a large space should not pay for
//! filling one. So the keys are hashed at first, and the list is made once enough of them have come.

use std::marker::PhantomData;
use std::mem::{needs_drop, replace, size_of, take};

use super::hashed::Table;
use super::Seen;

/// A list of up to so many bytes is made early. A larger one waits until it takes little more memory than hashing.
const SMALL_LIST: u64 = 32 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unknown,
    Begun,
    Known,
}

pub struct Slots<S, V, T> {
    pub seen: V,
    /// The list, by key. Where a result is not known, a copy of some other one fills its place.
    marks: Vec<Mark>,
    results: Vec<T>,
    /// Without a list: the mark and the result of each state so far, and a table that numbers their keys.
    entries: Vec<(Mark, Option<T>)>,
    keys: Option<Table<u64>>,
    state: PhantomData<S>,
}

impl<S, V: Seen<S>, T: Clone> Slots<S, V, T> {
    pub fn new(seen: V) -> Self {
        assert!(V::IS_EXACT, "this search needs a space that tells all its states apart, such as `Hashed`");
        let (marks, results, entries) = (Vec::new(), Vec::new(), Vec::with_capacity(32));
        Slots { seen, marks, results, entries, keys: None, state: PhantomData }
    }

    /// The slot of `state`, which never changes.
    #[inline(always)]
    pub fn slot_of(&mut self, state: &S) -> u64 {
        if V::KEYS_ARE_UNIQUE {
            self.seen.key(state).expect("a state lies outside the space")
        } else {
            self.seen.place_of(state) as u64
        }
    }

    /// The slot's result. If it has none, the caller is to work it out and [set](Slots::set) it.
    #[inline(always)]
    pub fn get_or_begin(&mut self, slot: u64) -> Option<T> {
        if !self.is_listed(slot) {
            return self.get_or_begin_entry(slot);
        }
        let mark = &mut self.marks[slot as usize];
        if *mark == Mark::Known {
            return Some(self.results[slot as usize].clone());
        }
        assert!(replace(mark, Mark::Begun) == Mark::Unknown, "{}", CIRCLE);
        None
    }

    /// The result of `state`, if it is known.
    #[cfg(feature = "trace")]
    pub fn known(&mut self, state: &S) -> Option<T> {
        let slot = self.slot_of(state);
        if !self.is_listed(slot) {
            return self.entry(slot).1.clone();
        }
        self.results.get(slot as usize).filter(|_| self.marks[slot as usize] == Mark::Known).cloned()
    }

    /// Says that the slot's result is being worked out anew.
    #[inline]
    pub fn begin_again(&mut self, slot: u64) {
        if self.is_listed(slot) {
            self.marks[slot as usize] = Mark::Begun;
        } else {
            *self.entry(slot) = (Mark::Begun, None);
        }
    }

    #[inline(always)]
    pub fn set(&mut self, slot: u64, result: T) {
        if self.is_listed(slot) && slot < self.results.len() as u64 {
            self.marks[slot as usize] = Mark::Known;
            self.results[slot as usize] = result;
        } else {
            self.set_slowly(slot, result);
        }
    }

    #[inline(always)]
    fn is_listed(&self, slot: u64) -> bool {
        V::KEYS_ARE_UNIQUE && slot < self.marks.len() as u64
    }

    #[inline(never)]
    fn get_or_begin_entry(&mut self, slot: u64) -> Option<T> {
        if self.is_worth_listing() {
            self.make_list();
            return self.get_or_begin(slot);
        }
        let (mark, result) = self.entry(slot);
        assert!(result.is_some() || replace(mark, Mark::Begun) == Mark::Unknown, "{}", CIRCLE);
        result.clone()
    }

    #[inline(never)]
    fn set_slowly(&mut self, slot: u64, result: T) {
        if self.is_listed(slot) {
            self.results = vec![result; self.marks.len()];
            self.marks[slot as usize] = Mark::Known;
        } else {
            *self.entry(slot) = (Mark::Known, Some(result));
        }
    }

    #[inline]
    fn entry(&mut self, slot: u64) -> &mut (Mark, Option<T>) {
        // A space without unique keys has numbered its states already.
        let place = if V::KEYS_ARE_UNIQUE {
            self.keys.get_or_insert_with(Table::new).place_of(&slot)
        } else {
            slot as usize
        };
        if place == self.entries.len() {
            self.entries.push((Mark::Unknown, None));
        }
        &mut self.entries[place]
    }

    /// Results that own memory are too dear to fill a list with.
    fn is_worth_listing(&self) -> bool {
        let count = self.seen.key_count();
        let is_small = count.saturating_mul(1 + size_of::<T>() as u64) <= SMALL_LIST;
        V::KEYS_ARE_UNIQUE
            && !needs_drop::<T>()
            && self.entries.len() as u64 >= count / if is_small { 256 } else { 8 }
    }

    #[cold]
    fn make_list(&mut self) {
        self.marks = vec![Mark::Unknown; self.seen.key_count() as usize];
        let keys = self.keys.take().unwrap_or_else(Table::new);
        for (&slot, (mark, result)) in keys.states().iter().zip(take(&mut self.entries)) {
            self.marks[slot as usize] = mark;
            if let Some(result) = result {
                self.set(slot, result);
            }
        }
    }
}

const CIRCLE: &str = "a state depends on itself";
