//! The checks themselves. They are written to be sure, and not to be quick.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::space::{hash_of, Seen};

pub const TOO_HIGH: &str =
    "the estimate is too high: it must never be more than what is really left, so 0 at a goal";
pub const WORSE_HELPS: &str =
    "more burdens or less stock must never help, but here they do: use a tuple as the space";
pub const NO_WAY_BACK: &str =
    "a move has no reverse: `from_both_ends` needs `back_by`, with exactly the reverse moves";
const ONE_WAY: &str = "a move has no reverse: components need moves that can all be taken back";

/// The states that a search has skipped may be billions. So a search that checks it stops at so many
/// times its states, but takes at least the other number.
const TIMES_THE_STATES: usize = 8;
const LEAST_STATES: usize = 20_000;

/// Repeats a search that has `reached` so many states as plain Dijkstra's, which skips none and takes no estimate.
///
/// `visit` is shown each state that costs less than `limit`, with that cost. It gives its moves, each with a key and a cost.
pub fn search_plainly<S: Clone>(
    starts: Vec<S>,
    reached: usize,
    limit: Option<u64>,
    mut visit: impl FnMut(&S, u64) -> Vec<(S, u64, u64)>,
) {
    let mut todo: BinaryHeap<_> = (0..starts.len()).map(|place| Reverse((0, place))).collect();
    let mut states: Vec<(S, Option<u64>)> = starts.into_iter().map(|start| (start, None)).collect();
    let (mut done, most) = (HashSet::new(), LEAST_STATES.max(TIMES_THE_STATES * reached));
    while let Some(Reverse((cost, place))) = todo.pop() {
        let (state, key) = states[place].clone();
        if limit.map_or(false, |limit| cost >= limit) || done.len() == most {
            return;
        }
        if key.map_or(true, |key| done.insert(key)) {
            for (to, key, price) in visit(&state, cost).into_iter().filter(|to| !done.contains(&to.1)) {
                todo.push(Reverse((cost.saturating_add(price), states.len())));
                states.push((to, Some(key)));
            }
        }
    }
}

/// Those of the `moves` that stay in the space, as [`search_plainly`] takes them.
pub fn inside<S>(seen: &impl Seen<S>, moves: impl IntoIterator<Item = (S, u64)>) -> Vec<(S, u64, u64)> {
    moves.into_iter().filter_map(|(to, price)| seen.key(&to).map(|key| (to, key, price))).collect()
}

/// Each move that `moves(state, true)` gives must be taken back by one of `moves(other, false)`.
pub fn can_be_taken_back<S>(seen: &impl Seen<S>, layer: &[S], mut moves: impl FnMut(&S, bool) -> Vec<S>) {
    for state in layer {
        for to in moves(state, true).iter().filter(|to| seen.key(to).is_some()) {
            assert!(moves(to, false).iter().any(|back| seen.key(back) == seen.key(state)), "{}", NO_WAY_BACK);
        }
    }
}

/// A sum over all the moves of a component, in which a move and its reverse cancel each other.
#[derive(Default)]
pub struct Balance(u64);

impl Balance {
    pub fn add<S>(&mut self, seen: &impl Seen<S>, state: &S, moves: &[S]) {
        let from = seen.key(state).unwrap_or(0);
        let mut keys: Vec<u64> = moves.iter().filter_map(|to| seen.key(to)).collect();
        keys.sort_unstable();
        keys.dedup();
        for to in keys {
            self.0 = self.0.wrapping_add(hash_of(&(from, to))).wrapping_sub(hash_of(&(to, from)));
        }
    }

    pub fn require_even(&self) {
        assert!(self.0 == 0, "{}", ONE_WAY);
    }
}
