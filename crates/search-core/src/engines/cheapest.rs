//! Dijkstra's search. A state counts as seen only when it leaves the queue, since until then
//! a cheaper way to it may turn up.

use super::layers::{Layers, Search};
use super::trail::{Trail, NOBODY};
use super::Next;
use crate::radix_queue::RadixQueue;
use crate::record::Shown;
use crate::space::{Seen, Space};

pub(super) const OVERFLOW: &str = "the cost of a route must fit in 64 bits";

/// A search from `start` in which each move comes with its cost, which may be 0.
///
/// It does not promise which of several cheapest routes it gives, but that is the same in every run.
///
/// ```
/// use search_core::prelude::*;
///
/// let search = cheapest(0..=100, 1, |&n, next| {
///     next.push((n + 1, 1));
///     next.push((n * 2, 3));
/// });
/// assert_eq!(search.to(12), Some(8));
/// ```
///
/// # Constraints
///
/// Those of the [space](crate::space).
///
/// # Panics
///
/// If the start lies outside the space, or the cost of a route overflows.
///
/// # Cost
///
/// Time is O(states + moves x the logarithm of the dearest move) at worst, so small costs are
/// nearly as quick as steps. Memory is the space's, and the moves that wait their turn.
#[cfg_attr(doc, doc(alias = "dijkstra"))]
pub fn cheapest<S: Clone + Shown, P: Space<S>, F: FnMut(&S, &mut Next<(S, u64)>)>(
    space: P,
    start: S,
    moves: F,
) -> Search<Costs<S, P::Seen, F>> {
    cheapest_from_any(space, Some(start), moves)
}

/// Like [`cheapest`], with its constraints and its cost, from whichever of `starts` is best.
///
/// ```
/// use search_core::prelude::*;
///
/// assert_eq!(cheapest_from_any(0..9, vec![0, 5], |&n, next| next.push((n + 1, 10))).to(7), Some(20));
/// ```
pub fn cheapest_from_any<S: Clone + Shown, P: Space<S>, F: FnMut(&S, &mut Next<(S, u64)>)>(
    space: P,
    starts: impl IntoIterator<Item = S>,
    moves: F,
) -> Search<Costs<S, P::Seen, F>> {
    let (successors, todo) = (Next::from(Vec::new()), RadixQueue::new());
    Search::new(
        Costs { seen: space.nothing_seen(), moves, cost: 0, successors, todo },
        starts.into_iter().collect(),
    )
}

pub struct Costs<S, V, F> {
    pub(super) seen: V,
    pub(super) moves: F,
    /// That of the latest layer.
    cost: u64,
    successors: Next<(S, u64)>,
    /// The states that wait, by their cost, each with its parent.
    todo: RadixQueue<(S, usize)>,
}

impl<S, V: Seen<S>, F> Costs<S, V, F> {
    /// Fills `layer` with the new states of the least cost.
    fn take_cheapest(&mut self, layer: &mut Vec<S>, mut trail: Option<&mut Trail>) {
        while layer.is_empty() && !self.todo.is_empty() {
            for (cost, (state, parent)) in self.todo.take_cheapest() {
                if self.seen.insert(&state) {
                    self.cost = cost;
                    layer.push(state);
                    if let Some(trail) = &mut trail {
                        trail.parents.push(parent);
                    }
                }
            }
        }
    }
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>)> Layers for Costs<S, V, F> {
    type State = S;
    type Cost = u64;
    type Seen = V;

    fn begin(&mut self, starts: &mut Vec<S>, trail: Option<&mut Trail>) {
        for start in starts.drain(..) {
            self.todo.push(0, (start, NOBODY));
        }
        self.take_cheapest(starts, trail);
    }

    fn advance(&mut self, layer: &[S], next: &mut Vec<S>, trail: Option<&mut Trail>) -> u64 {
        // The numbers of parents serve only to give a route.
        let first = trail.as_ref().map_or(0, |trail| trail.layer_start);
        self.successors.depth = self.cost as usize;
        for (state, parent) in layer.iter().zip(first..) {
            (self.moves)(state, &mut self.successors);
            for (to, price) in self.successors.states.drain(..) {
                if !self.seen.contains(&to) {
                    self.todo.push(self.cost.checked_add(price).expect(OVERFLOW), (to, parent));
                }
            }
        }
        self.take_cheapest(next, trail);
        self.cost
    }

    #[cfg(debug_assertions)]
    fn moves_of(&mut self, state: &S, cost: u64) -> Vec<(S, u64)> {
        Next::all(&mut self.moves, state, cost as usize)
    }

    #[cfg(feature = "trace")]
    fn look_at(&mut self, state: &S, recording: &mut crate::record::Recording) {
        Next::look_at(&mut self.moves, state, recording)
    }

    fn seen(&self) -> &V {
        &self.seen
    }

    fn into_seen(self) -> V {
        self.seen
    }
}
