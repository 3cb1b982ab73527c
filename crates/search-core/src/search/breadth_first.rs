//! Breadth-first search: each layer is what one move reaches from the last, less what was seen.

use super::layers::{Layers, Search, Trail};
use super::Next;
use crate::space::{Seen, Space, Spot};

/// So many states move before their successors are looked up, which lets the look-ups overlap.
const BATCH: usize = 64;

/// A search from `start` in which every move is one step.
///
/// Time is O(states + moves) of what it reaches. Memory is the space's, and two layers.
///
/// ```
/// use search_core::search::fewest_steps;
///
/// let search = fewest_steps(0..=100, 5, |&n, next| next.extend(vec![n - 1, n + 1, n * 2]));
/// assert_eq!(search.to(17), Some(4));
/// ```
pub fn fewest_steps<S: Clone, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    start: S,
    moves: F,
) -> Search<Steps<S, P::Seen, F>> {
    fewest_steps_from_any(space, Some(start), moves)
}

/// Like [`fewest_steps`], from whichever of `starts` is nearest.
///
/// ```
/// use search_core::search::fewest_steps_from_any;
///
/// let fire = fewest_steps_from_any(0..5, vec![0, 4], |&n, next| next.extend(vec![n - 1, n + 1]));
/// assert_eq!(fire.distances(0..5).values(), [Some(0), Some(1), Some(2), Some(1), Some(0)]);
/// ```
#[allow(clippy::let_and_return)]
pub fn fewest_steps_from_any<S: Clone, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    starts: impl IntoIterator<Item = S>,
    moves: F,
) -> Search<Steps<S, P::Seen, F>> {
    let mut seen = space.nothing_seen();
    let starts = starts.into_iter().filter(|start| seen.insert(start)).collect();
    let search = Search::new(Steps { seen, moves, steps: 0, state: std::marker::PhantomData }, starts);
    record!(let search = search.recorded(crate::record::Kind::Steps));
    search
}

/// Adds to `found` the states that one move reaches from `layer`, and that had not been seen.
#[inline]
pub(super) fn step<S: Clone>(
    layer: &[S],
    moves: &mut impl FnMut(&S, &mut Next<S>),
    seen: &mut impl Seen<S>,
    found: &mut Vec<S>,
) {
    let mut next = Next::from(std::mem::take(found));
    for batch in layer.chunks(BATCH) {
        let first = next.0.len();
        for state in batch {
            moves(state, &mut next);
        }
        // Whether a state is new is a toss-up, so it moves forward either way, without a branch.
        // A plain copy is quicker than a swap, unless the state owns memory.
        let (states, mut kept) = (&mut next.0[..], first);
        for at in first..states.len() {
            let is_new = seen.insert(&states[at]);
            if std::mem::needs_drop::<S>() {
                states.swap(kept, at);
            } else {
                states[kept] = states[at].clone();
            }
            kept += usize::from(is_new);
        }
        next.0.truncate(kept);
    }
    *found = next.0;
}

pub struct Steps<S, V, F> {
    seen: V,
    moves: F,
    steps: usize,
    state: std::marker::PhantomData<S>,
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Layers for Steps<S, V, F> {
    type State = S;
    type Cost = usize;

    #[inline]
    fn advance(&mut self, layer: &[S], next: &mut Vec<S>, mut trail: Option<&mut Trail>) -> usize {
        // To know each state's parent, the states of the layer must move one by one.
        let together = if trail.is_some() { 1 } else { layer.len() };
        for (at, states) in layer.chunks(together).enumerate() {
            let before = next.len();
            step(states, &mut self.moves, &mut self.seen, next);
            if let Some(Trail { layer_start, parents }) = &mut trail {
                parents.resize(parents.len() + next.len() - before, *layer_start + at);
            }
        }
        self.steps += 1;
        self.steps
    }

    fn for_a_picture(&self, state: &S, cost: usize) -> (Option<Spot>, u64) {
        (self.seen.spot_of(state), cost as u64)
    }
}
