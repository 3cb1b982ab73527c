//! The very states that a search has met, in a space that skips some.
//!
//! At first the skipped states move too, as they would in a tuple's space. They must reach nothing new.

use crate::checks::states_to_check;

/// With the skipped ones there may be billions, so even a debug build stops here.
const MOST_NOTED: usize = 20_000;

pub struct Noted {
    /// In order.
    keys: Vec<u64>,
    most: usize,
}

impl Noted {
    pub fn new() -> Noted {
        Noted { keys: Vec::new(), most: states_to_check(0).min(MOST_NOTED) }
    }

    pub fn has_room(&self) -> bool {
        self.keys.len() < self.most
    }

    /// Returns whether there is a `key`, and it was new and found room.
    #[inline(never)]
    pub fn insert(&mut self, key: Option<u64>) -> bool {
        match key.map(|key| (key, self.keys.binary_search(&key))) {
            Some((key, Err(place))) if self.has_room() => self.keys.insert(place, key),
            _ => return false,
        }
        true
    }
}
