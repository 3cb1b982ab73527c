//! How long a search checks what its caller has promised about the moves.

use std::sync::atomic::{AtomicUsize, Ordering};

/// A program with thousands of small cases would otherwise spend much of its time on checks.
const CHECKED_SEARCHES: usize = 16;
const CHECKED_STATES: usize = 256;
/// A cheap check takes so many states even in later searches.
pub const ALWAYS_CHECKED: usize = 32;

/// How many states a new search is to check. After a program's first searches it is only so many
/// `later`. A debug build checks them all.
pub fn states_to_check(later: usize) -> usize {
    static SEARCHES: AtomicUsize = AtomicUsize::new(0);
    if cfg!(debug_assertions) {
        usize::max_value()
    } else if SEARCHES.fetch_add(1, Ordering::Relaxed) < CHECKED_SEARCHES {
        CHECKED_STATES
    } else {
        later
    }
}
