//! Breadth-first search: each layer is what one move reaches from the last, less what was seen.
//! The loop that tests for a goal and goes on is `Search::find`, in `questions.rs`.

use super::layers::{Layers, Search};
use super::trail::{Trail, NOBODY};
use super::Next;
use crate::record::Shown;
use crate::space::{Seen, Space};

/// So many states move before their successors are looked up, which lets the look-ups overlap.
pub(super) const BATCH: usize = 64;

/// A search from `start` in which every move is one step.
///
/// Of several shortest routes it gives the first in the order of the moves: where two routes part,
/// the one whose move was pushed first. Of several nearest goals it gives the one with that route.
///
/// ```
/// use search_core::prelude::*;
///
/// let search = fewest_steps(0..=100, 5, |&n, next| next.extend(vec![n - 1, n + 1, n * 2]));
/// assert_eq!(search.route_to(17).unwrap(), [5, 4, 8, 16, 17]);
/// ```
///
/// # Constraints
///
/// Those of the [space](crate::space).
///
/// # Panics
///
/// If the start lies outside the space.
///
/// # Cost
///
/// Time is O(states + moves) of what it reaches. Memory is the space's, and two layers.
#[cfg_attr(doc, doc(alias = "bfs"))]
pub fn fewest_steps<S: Clone + Shown, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    start: S,
    moves: F,
) -> Search<Steps<S, P::Seen, F>> {
    fewest_steps_from_any(space, Some(start), moves)
}

/// Like [`fewest_steps`], with its constraints and its cost, from whichever of `starts` is nearest.
/// Of several, it takes the first.
///
/// ```
/// use search_core::prelude::*;
///
/// let fire = fewest_steps_from_any(0..5, vec![0, 4], |&n, next| next.extend(vec![n - 1, n + 1]));
/// assert_eq!(fire.distances(0..5).values(), [Some(0), Some(1), Some(2), Some(1), Some(0)]);
/// ```
pub fn fewest_steps_from_any<S: Clone + Shown, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    starts: impl IntoIterator<Item = S>,
    moves: F,
) -> Search<Steps<S, P::Seen, F>> {
    let steps = Steps { seen: space.nothing_seen(), moves, steps: 0, state: std::marker::PhantomData };
    Search::new(steps, starts.into_iter().collect())
}

/// Adds to `next_layer` the states that one move reaches from `layer`, and that had not been seen.
/// If there is a `trail`, it learns where each came from.
#[inline]
pub(super) fn step<S: Clone>(
    layer: &[S],
    depth: usize,
    moves: &mut impl FnMut(&S, &mut Next<S>),
    seen: &mut impl Seen<S>,
    next_layer: &mut Vec<S>,
    mut trail: Option<&mut Trail>,
) {
    let mut next = Next { depth, ..Next::from(std::mem::take(next_layer)) };
    // To know each state's parent, the states of the layer must move one by one.
    let together = if trail.is_some() { 1 } else { BATCH };
    for (at, batch) in layer.chunks(together).enumerate() {
        let first = next.states.len();
        for state in batch {
            moves(state, &mut next);
        }
        seen.keep_new(&mut next.states, first);
        if let Some(trail) = &mut trail {
            trail.add_children(at, next.states.len() - first);
        }
    }
    *next_layer = next.states;
}

pub struct Steps<S, V, F> {
    seen: V,
    moves: F,
    steps: usize,
    state: std::marker::PhantomData<S>,
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Layers for Steps<S, V, F> {
    type State = S;
    type Cost = usize;
    type Seen = V;

    const HAS_COSTS: bool = false;

    fn begin(&mut self, starts: &mut Vec<S>, trail: Option<&mut Trail>) {
        starts.retain(|start| self.seen.insert(start));
        if let Some(trail) = trail {
            trail.parents = vec![NOBODY; starts.len()];
        }
    }

    #[inline]
    fn advance(&mut self, layer: &[S], next: &mut Vec<S>, trail: Option<&mut Trail>) -> usize {
        step(layer, self.steps, &mut self.moves, &mut self.seen, next, trail);
        self.steps += 1;
        self.steps
    }

    #[cfg(debug_assertions)]
    fn moves_of(&mut self, state: &S, cost: u64) -> Vec<(S, u64)> {
        Next::all(&mut self.moves, state, cost as usize).into_iter().map(|to| (to, 1)).collect()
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
