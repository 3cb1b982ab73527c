//! How long a search checks what its caller has promised about the moves.

use std::sync::atomic::{AtomicUsize, Ordering};

/// A program with thousands of small cases would otherwise spend much of its time on checks.
const CHECKED_SEARCHES: usize = 16;
const CHECKED_STATES: usize = 256;

/// Counts down the states that are still to be checked. A debug build checks them all.
pub struct Checks(usize);

impl Checks {
    /// For a new search, which may have nothing to check.
    pub fn new(are_needed: bool) -> Checks {
        static SEARCHES: AtomicUsize = AtomicUsize::new(0);
        Checks(if !are_needed {
            0
        } else if cfg!(debug_assertions) {
            usize::max_value()
        } else if SEARCHES.fetch_add(1, Ordering::Relaxed) < CHECKED_SEARCHES {
            CHECKED_STATES
        } else {
            0
        })
    }

    pub fn are_over(&self) -> bool {
        self.0 == 0
    }

    /// Those of `states` that are to be checked.
    #[inline]
    pub fn pick<'a, S>(&mut self, states: &'a [S]) -> &'a [S] {
        let count = states.len().min(self.0);
        self.0 -= count;
        &states[..count]
    }
}
