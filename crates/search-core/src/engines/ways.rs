//! Counting sequences of moves without visiting each: the ways on from a state are counted once.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;

use super::Next;
use crate::record::Shown;

/// How many sequences of moves lead from `start` to a state that `is_goal` accepts. It gives what
/// counting the goals of [`explore`](super::explore) would.
///
/// ```
/// use search_core::prelude::*;
///
/// // Up 50 stairs, one or two at a time.
/// let climbs = count_ways(0, |&stair, next| next.extend((stair + 1..=50).take(2)), |&stair| stair == 50);
/// assert_eq!(climbs, 20_365_011_074);
/// ```
///
/// # Constraints
///
/// The moves must depend on the state alone. Any depth is fine, since it does not recurse.
///
/// # Panics
///
/// If a sequence of moves comes back to a state, or if the answer does not fit in 64 bits.
///
/// # Cost
///
/// Each state is visited once, and kept in a hash table. Time is O(states + moves).
#[cfg_attr(doc, doc(alias = "dp"))]
pub fn count_ways<S: Eq + Hash + Shown>(
    start: S,
    moves: impl FnMut(&S, &mut Next<S>),
    is_goal: impl FnMut(&S) -> bool,
) -> u64 {
    let too_many = "the number of ways does not fit in 64 bits. `count_ways_modulo` gives a remainder";
    count(start, moves, is_goal, |a, b| a.checked_add(b).expect(too_many))
}

/// The remainder of [`count_ways`] by `modulus`, however large the count is.
///
/// ```
/// use search_core::prelude::*;
///
/// let climbs = count_ways_modulo(1000, 0, |&stair, next| next.extend((stair + 1..=99).take(2)), |&stair| stair == 99);
/// assert_eq!(climbs, 75);
/// ```
///
/// # Constraints
///
/// Those of [`count_ways`].
///
/// # Panics
///
/// If a sequence of moves comes back to a state, or if `modulus` is 0.
///
/// # Cost
///
/// That of [`count_ways`].
pub fn count_ways_modulo<S: Eq + Hash + Shown>(
    modulus: u64,
    start: S,
    moves: impl FnMut(&S, &mut Next<S>),
    is_goal: impl FnMut(&S) -> bool,
) -> u64 {
    assert!(modulus > 0, "the modulus must not be 0");
    count(start, moves, is_goal, |a, b| if b >= modulus - a { b - (modulus - a) } else { a + b })
}

/// A state whose moves are still being counted.
struct Open {
    number: usize,
    ways: u64,
    /// How many moves of earlier states wait below its own.
    older: usize,
}

/// Counts from the goals backwards, so no count is larger than the answer.
fn count<S: Eq + Hash + Shown>(
    start: S,
    mut moves: impl FnMut(&S, &mut Next<S>),
    mut is_goal: impl FnMut(&S) -> bool,
    add: impl Fn(u64, u64) -> u64,
) -> u64 {
    let (mut numbers, mut todo) = (HashMap::<S, usize>::new(), Next::from(vec![start]));
    record!(todo.recording.begin(crate::record::Kind::DepthFirst));
    record!(todo.recording.expect_goals());
    // By the number of each state. It is `None` while the state is on the path.
    let mut ways_from: Vec<Option<u64>> = vec![None];
    // The path begins one move before the start.
    let (mut open, mut path) = (Open { number: 0, ways: 0, older: 0 }, Vec::new());
    loop {
        let state = if todo.states.len() > open.older { todo.states.pop() } else { None };
        let entry = state.map(|state| numbers.entry(state));
        let more = match entry {
            Some(Entry::Vacant(new)) => {
                let number = ways_from.len();
                ways_from.push(None);
                path.push(std::mem::replace(&mut open, Open { number, ways: 0, older: todo.states.len() }));
                let more = u64::from(is_goal(new.key()));
                record!(todo.recording.enter(path.len() - 1, new.key()));
                record!(if more > 0 {
                    todo.recording.meet(crate::record::Fate::Goal)
                });
                todo.depth = path.len() - 1;
                moves(new.key(), &mut todo);
                new.insert(number);
                more
            }
            Some(Entry::Occupied(known)) => {
                let ways = ways_from[*known.get()];
                let ways = ways.expect("the moves of `count_ways` have a cycle: they come back to a state");
                record!(todo.record_known(&mut moves, path.len(), known.key(), None));
                record!(todo.recording.evaluate(path.len(), &ways));
                ways
            }
            None => {
                let ways = open.ways;
                ways_from[open.number] = Some(ways);
                record!(match path.len().checked_sub(1) {
                    Some(depth) => todo.recording.evaluate(depth, &ways),
                    None => todo.recording.end_count(),
                });
                open = match path.pop() {
                    Some(earlier) => earlier,
                    None => return ways,
                };
                ways
            }
        };
        open.ways = add(open.ways, more);
    }
}
