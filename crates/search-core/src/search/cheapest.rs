//! Dijkstra's search. A state counts as seen only when it leaves the queue, since until then
//! a cheaper way to it may turn up.

use super::breadth_first::BATCH;
use super::layers::{Layers, Search, START_OUTSIDE, WORSE_GOES_FURTHER};
use super::offers::Offers;
use super::radix_queue::RadixQueue;
use super::trail::{Trail, NOBODY};
use super::Next;
use crate::record::Shown;
use crate::space::{Seen, Space};

/// The parent of a move that is only made to check that it leads to nothing new.
const A_WORSE_STATE: usize = NOBODY - 1;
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
) -> Search<Costs<S, P::Seen, F, Unguided>> {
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
) -> Search<Costs<S, P::Seen, F, Unguided>> {
    Search::new(Costs::new(space.nothing_seen(), moves, Unguided), starts.into_iter().collect())
}

/// An estimate of the cost that is left, or none.
pub trait Guide<S> {
    const IS_GIVEN: bool = false;

    fn estimate(&self, _: &S) -> u64 {
        0
    }

    /// Makes each of the moves from a state also cost what it adds to the estimate.
    fn reprice<V: Seen<S>>(&self, _: &S, _: &mut [(S, u64)], _: &V) {}

    /// Is shown the search and its last layer, once the answer is known.
    fn finish<L: Layers>(_: &mut L, _: &[L::State]) {}
}

pub struct Unguided;

impl<S> Guide<S> for Unguided {}

pub struct Costs<S, V, F, G> {
    pub(super) seen: V,
    pub(super) moves: F,
    guide: G,
    /// That of the latest layer, with its estimate.
    cost: u64,
    fresh: Next<(S, u64)>,
    /// New states of that cost, each with its parent as a trail counts them.
    ready: Vec<(S, usize)>,
    /// Moves that cost 1 need no queue, which makes them about twice as quick.
    one_dearer: Vec<S>,
    todo: RadixQueue<(S, usize)>,
    offers: Offers,
}

/// Adds `state` to those that are `ready`, if it is new.
#[inline]
fn reach<S>(state: S, parent: usize, seen: &mut impl Seen<S>, ready: &mut Vec<(S, usize)>) {
    if seen.insert(&state) {
        assert!(parent != A_WORSE_STATE, "{}", WORSE_GOES_FURTHER);
        ready.push((state, parent));
    }
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>), G: Guide<S>> Costs<S, V, F, G> {
    pub(super) fn new(seen: V, moves: F, guide: G) -> Self {
        let (fresh, todo, offers) = (Next::from(Vec::new()), RadixQueue::new(), Offers::default());
        Costs { seen, moves, guide, cost: 0, fresh, ready: Vec::new(), one_dearer: Vec::new(), todo, offers }
    }

    /// Takes the `fresh` moves to where they wait.
    #[inline]
    fn deal_out(&mut self, parent: usize, has_trail: bool) {
        let is_a_check = !V::IS_EXACT && parent == A_WORSE_STATE;
        let must_queue = has_trail || is_a_check || G::IS_GIVEN;
        for (state, cost) in self.fresh.0.drain(..) {
            if cost == 1 && !must_queue {
                self.one_dearer.push(state);
            } else if cost == 0 {
                // Nothing can be cheaper, so it need not wait.
                reach(state, parent, &mut self.seen, &mut self.ready);
            } else if !self.seen.contains(&state) {
                let total = self.cost.checked_add(cost).expect(OVERFLOW);
                let offers = &mut self.offers;
                if is_a_check
                    || !V::KEYS_ARE_UNIQUE
                    || self.seen.key(&state).map_or(false, |key| offers.improve(key, total))
                {
                    self.todo.push(total, (state, parent));
                }
            }
        }
        if V::KEYS_ARE_UNIQUE {
            self.offers.make_room(self.todo.len());
        }
    }

    /// Fills `next` with new states of the least cost, and returns that cost.
    fn take_cheapest(&mut self, next: &mut Vec<S>, trail: Option<&mut Trail>) -> u64 {
        while self.ready.is_empty() {
            if !self.one_dearer.is_empty() && self.todo.least() != Some(self.cost) {
                std::mem::swap(next, &mut self.one_dearer);
                self.seen.keep_new(next, 0);
                if next.is_empty() {
                    continue;
                }
                self.cost = self.cost.checked_add(1).expect(OVERFLOW);
                return self.cost;
            }
            let cheapest = match self.todo.take_cheapest() {
                Some(cheapest) => cheapest,
                None => return self.cost,
            };
            for (cost, (state, parent)) in cheapest {
                self.cost = cost;
                reach(state, parent, &mut self.seen, &mut self.ready);
            }
        }
        // With a good estimate many states tie. To follow the latest alone leads straight to the goal.
        let first = if G::IS_GIVEN { self.ready.len() - 1 } else { 0 };
        if let Some(trail) = trail {
            trail.parents.extend(self.ready[first..].iter().map(|&(_, parent)| parent));
        }
        next.extend(self.ready.drain(first..).map(|(state, _)| state));
        self.cost
    }
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>), G: Guide<S>> Layers
    for Costs<S, V, F, G>
{
    type State = S;
    type Cost = u64;
    type Seen = V;

    #[cfg(feature = "trace")]
    const KIND: crate::record::Kind = crate::record::Kind::Costs;

    fn begin(&mut self, starts: &mut Vec<S>, trail: Option<&mut Trail>) -> u64 {
        for start in starts.drain(..) {
            assert!(self.seen.key(&start).is_some(), "{}", START_OUTSIDE);
            self.todo.push(self.guide.estimate(&start), (start, NOBODY));
        }
        self.take_cheapest(starts, trail)
    }

    fn advance(
        &mut self,
        layer: &[S],
        worse: &mut Vec<S>,
        next: &mut Vec<S>,
        trail: Option<&mut Trail>,
    ) -> u64 {
        let layer_start = trail.as_ref().map_or(0, |trail| trail.layer_start);
        let batches = layer.chunks(if trail.is_some() { 1 } else { BATCH }).zip(layer_start..);
        let checked = if V::IS_EXACT { Vec::new() } else { std::mem::take(worse) };
        for (states, parent) in batches.chain(checked.chunks(1).map(|state| (state, A_WORSE_STATE))) {
            for state in states {
                (self.moves)(state, &mut self.fresh);
            }
            if self.seen.is_noting() {
                worse.extend(self.fresh.0.iter().map(|(state, _)| state.clone()));
            }
            self.guide.reprice(&states[0], &mut self.fresh.0, &self.seen);
            self.deal_out(parent, trail.is_some());
        }
        let cost = self.take_cheapest(next, trail);
        // A worse state must not move before a better one that still waits.
        if !V::IS_EXACT && !self.ready.is_empty() {
            worse.clear();
        }
        cost
    }

    fn cost_of(&self, state: &S, cost: u64) -> u64 {
        cost - self.guide.estimate(state)
    }

    fn finish(&mut self, layer: &[S]) {
        G::finish(self, layer);
    }

    fn seen(&mut self) -> &mut V {
        &mut self.seen
    }

    fn into_seen(self) -> V {
        self.seen
    }
}
