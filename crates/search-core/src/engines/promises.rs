//! Checks what a caller has promised about their moves and estimates. Only a debug build has this module.
//!
//! An engine trusts its caller, and only calls a check in `promise!(..)`. No check changes a result.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::convert::TryInto;

use super::both_ends::BothEnds;
use super::layers::{Layers, Search};
use super::Next;
use crate::space::{hash_of, Seen};
use crate::two_ends::{other, GOAL, START};

pub const TOO_HIGH: &str =
    "the estimate is too high: it must never be more than what is really left, so 0 at a goal";
const WORSE_HELPS: &str =
    "more burdens or less stock must never help, but here they do: use a tuple as the space";
const NO_WAY_BACK: &str =
    "a move has no reverse: `from_both_ends` needs `back_by`, with exactly the reverse moves";
const ONE_WAY: &str = "a move has no reverse: components need moves that can all be taken back";

/// The states that a search has skipped may be billions. So a search that checks it stops at so many
/// times its states, but takes at least the other number.
const TIMES_THE_STATES: usize = 8;
const LEAST_STATES: usize = 20_000;

impl<L: Layers> Search<L> {
    /// If it has skipped states, none of them may have led to a goal for less than the `answer`.
    pub(super) fn check_answer(
        &mut self,
        answer: Option<L::Cost>,
        mut surcharge: impl FnMut(&L::State, &L::Seen) -> Option<L::Cost>,
    ) {
        let promise = match (L::IS_GUIDED, L::Seen::IS_EXACT) {
            (false, true) => return,
            (false, false) => WORSE_HELPS.to_owned(),
            (true, true) => TOO_HIGH.to_owned(),
            (true, false) => format!("{}. Or else {}", TOO_HIGH, WORSE_HELPS),
        };
        let answer = answer.map(wide);
        let is_no_better = |sum: u64| answer.map_or(false, |answer| sum >= answer);
        self.plainly(answer, &promise, |state, cost, seen| {
            surcharge(state, seen).map_or(true, |more| is_no_better(cost.saturating_add(wide(more))))
        });
    }

    /// Once it has run out, no skipped state may lead to one that does not count as seen.
    pub(super) fn check_all_seen(&mut self) {
        if !L::Seen::IS_EXACT && !L::IS_GUIDED {
            self.plainly(None, WORSE_HELPS, |state, _, seen| seen.contains(state));
        }
    }

    fn plainly(
        &mut self,
        limit: Option<u64>,
        promise: &str,
        mut holds: impl FnMut(&L::State, u64, &L::Seen) -> bool,
    ) {
        let Search { engine, starts, earlier, .. } = self;
        search_plainly(std::mem::take(starts), *earlier, limit, |state, cost| {
            assert!(holds(state, cost, engine.seen()), "{}", promise);
            let moves = engine.moves_of(state, cost);
            inside(engine.seen(), moves)
        });
    }
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<S>), B: FnMut(&S, &mut Next<S>)> BothEnds<S, V, F, B> {
    /// The other end must be able to take back each move of the states that have just `moved`.
    pub(super) fn check_moves(&mut self, end: usize, moved: &[S]) {
        let BothEnds { ends, forwards, backwards, .. } = self;
        let depth = ends[end].steps as usize - 1;
        let mut moves_of = |state: &S, end: usize| match backwards {
            Some(backwards) if end == GOAL => Next::all(backwards, state, depth),
            _ => Next::all(forwards, state, depth),
        };
        let seen = &ends[end].seen;
        for state in moved {
            for to in moves_of(state, end).iter().filter(|to| seen.key(to).is_some()) {
                let is_back = |back: &S| seen.key(back) == seen.key(state);
                assert!(moves_of(to, other(end)).iter().any(is_back), "{}", NO_WAY_BACK);
            }
        }
    }

    /// The goal's end may have missed a move that only the start's end knows of. `limit` is what was ruled out.
    pub(super) fn check_answer(&mut self, [start, goal]: [Vec<S>; 2], limit: Option<usize>) {
        let BothEnds { ends, forwards, .. } = self;
        let seen = &ends[START].seen;
        // In `Hashed`, moves that go further than the search went might overflow.
        let start = if V::KEYS_ARE_UNIQUE { start } else { Vec::new() };
        search_plainly(start, 0, limit.map(wide), |state, steps| {
            assert!(!goal.iter().any(|goal| seen.is_same(state, goal)), "{}", NO_WAY_BACK);
            inside(seen, Next::all(forwards, state, steps as usize).into_iter().map(|to| (to, 1)))
        });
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

/// Repeats a search that has `reached` so many states as plain Dijkstra's, which skips none and takes no estimate.
///
/// `visit` is shown each state that costs less than `limit`, with that cost. It gives its moves, each with a key and a cost.
fn search_plainly<S: Clone>(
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
fn inside<S>(seen: &impl Seen<S>, moves: impl IntoIterator<Item = (S, u64)>) -> Vec<(S, u64, u64)> {
    moves.into_iter().filter_map(|(to, price)| seen.key(&to).map(|key| (to, key, price))).collect()
}

fn wide(cost: impl TryInto<u64>) -> u64 {
    cost.try_into().unwrap_or(u64::max_value())
}
