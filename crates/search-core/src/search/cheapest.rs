//! Dijkstra's search. A state counts as seen only when it leaves the queue, since until then a
//! cheaper way to it may turn up.

use super::layers::{Layers, Search, Trail};
use super::radix_queue::RadixQueue;
use super::Next;
use crate::space::{Seen, Space, Spot};

/// A search from `start` in which each move comes with its cost, which may be 0.
///
/// Time is O(states + moves x the logarithm of the dearest move) at worst, so small costs are
/// nearly as quick as steps. Memory is the space's, and the moves that wait their turn.
///
/// ```
/// use search_core::search::cheapest;
///
/// let search = cheapest(0..=100, 1, |&n, next| {
///     next.push((n + 1, 1));
///     next.push((n * 2, 3));
/// });
/// assert_eq!(search.to(12), Some(8));
/// ```
///
/// # Panics
///
/// If the cost of a route overflows.
pub fn cheapest<S: Clone, P: Space<S>, F: FnMut(&S, &mut Next<(S, u64)>)>(
    space: P,
    start: S,
    moves: F,
) -> Search<Costs<S, P::Seen, F>> {
    cheapest_from_any(space, Some(start), moves)
}

/// Like [`cheapest`], from whichever of `starts` is best.
#[allow(clippy::let_and_return)]
pub fn cheapest_from_any<S: Clone, P: Space<S>, F: FnMut(&S, &mut Next<(S, u64)>)>(
    space: P,
    starts: impl IntoIterator<Item = S>,
    moves: F,
) -> Search<Costs<S, P::Seen, F>> {
    let mut seen = space.nothing_seen();
    let starts = starts.into_iter().filter(|start| seen.insert(start)).collect();
    let search = Search::new(
        Costs { seen, moves, cost: 0, fresh: Next::from(Vec::new()), todo: RadixQueue::new() },
        starts,
    );
    record!(let search = search.recorded(crate::record::Kind::Costs));
    search
}

pub struct Costs<S, V, F> {
    seen: V,
    moves: F,
    cost: u64,
    fresh: Next<(S, u64)>,
    /// Each state with its parent, as a trail counts them.
    todo: RadixQueue<(S, usize)>,
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>)> Layers for Costs<S, V, F> {
    type State = S;
    type Cost = u64;

    fn advance(&mut self, layer: &[S], next: &mut Vec<S>, mut trail: Option<&mut Trail>) -> u64 {
        let layer_start = trail.as_ref().map_or(0, |trail| trail.layer_start);
        let mut reach = |seen: &mut V, next: &mut Vec<S>, state, parent| {
            if seen.insert(&state) {
                next.push(state);
                if let Some(trail) = &mut trail {
                    trail.parents.push(parent);
                }
            }
        };
        for (at, state) in layer.iter().enumerate() {
            (self.moves)(state, &mut self.fresh);
            for (state, cost) in self.fresh.0.drain(..) {
                if cost == 0 {
                    // Nothing can be cheaper, so it need not wait.
                    reach(&mut self.seen, next, state, layer_start + at);
                } else if !self.seen.contains(&state) {
                    let total = self.cost.checked_add(cost).expect("the cost of a route must fit in 64 bits");
                    self.todo.push(total, (state, layer_start + at));
                }
            }
        }
        while next.is_empty() {
            let cheapest = match self.todo.take_cheapest() {
                Some(cheapest) => cheapest,
                None => break,
            };
            for (cost, (state, parent)) in cheapest {
                self.cost = cost;
                reach(&mut self.seen, next, state, parent);
            }
        }
        self.cost
    }

    fn for_a_picture(&self, state: &S, cost: u64) -> (Option<Spot>, u64) {
        (self.seen.spot_of(state), cost)
    }
}
