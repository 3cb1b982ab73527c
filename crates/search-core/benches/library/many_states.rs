//! The time and the memory that 600,000 states of a `u64` take.

use std::collections::HashSet;

use search_core::space::{Hashed, Seen, Space};

const STATES: usize = 600_000;

fn states() -> impl Iterator<Item = u64> {
    (0..STATES as u64).map(|number| number * number)
}

#[divan::bench]
fn library() {
    let mut seen = Hashed.nothing_seen();
    assert_eq!(states().filter(|state| seen.insert(state)).count(), STATES);
}

#[divan::bench]
fn hash_set() {
    let mut seen = HashSet::new();
    assert_eq!(states().filter(|&state| seen.insert(state)).count(), STATES);
}
