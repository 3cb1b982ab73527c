//! Breadth-first search: each layer is what one move reaches from the last, less what was seen.

use std::hash::Hash;

use super::layers::{Layers, Search, Trail};
use super::Next;
use crate::grid::{Cell, Grid};
use crate::space::{Hashed, Seen, Space};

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
pub fn fewest_steps_from_any<S: Clone, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    starts: impl IntoIterator<Item = S>,
    moves: F,
) -> Search<Steps<S, P::Seen, F>> {
    let mut seen = space.nothing_seen();
    let starts = starts.into_iter().filter(|start| seen.insert(start)).collect();
    Search::new(Steps { seen, moves, steps: 0, state: std::marker::PhantomData }, starts)
}

/// Adds to `found` the states that one move reaches from `layer`, and that had not been seen.
#[inline]
pub(super) fn step<S: Clone>(
    layer: &[S],
    moves: &mut impl FnMut(&S, &mut Next<S>),
    seen: &mut impl Seen<S>,
    found: &mut Vec<S>,
) {
    let mut next = Next(std::mem::take(found));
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

    #[cfg(feature = "trace")]
    fn describe(cost: usize) -> (&'static str, u64) {
        ("Steps", cost as u64)
    }

    #[cfg(feature = "trace")]
    fn has_seen(&self, state: &S) -> bool {
        self.seen.contains(state)
    }
}

/// A shortest route from `start` to a goal, both included: [`fewest_steps`] over [`Hashed`] states.
///
/// ```
/// use search_core::search::breadth_first;
///
/// let route = breadth_first(5, |&n| vec![n - 1, n + 1, n * 2], |&n| n == 17).unwrap();
/// assert_eq!(route, [5, 4, 8, 16, 17]);
/// ```
pub fn breadth_first<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    mut neighbours: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Vec<S>> {
    fewest_steps(Hashed, start, |state, next| next.extend(neighbours(state))).route_to_any(is_goal)
}

/// Like [`breadth_first`], over the open cells of a grid with any set of `moves`, and without
/// hashing. `None` if `start` is not open.
///
/// ```
/// use search_core::grid::{Cell, Grid, Size, KNIGHT_MOVES};
/// use search_core::search::breadth_first_on_grid;
///
/// let board = Grid::from_fn(Size::new(8, 8), |_| true);
/// let route = breadth_first_on_grid(&board, &KNIGHT_MOVES, Cell::new(0, 0), |cell| cell == Cell::new(7, 7));
/// assert_eq!(route.unwrap().len() - 1, 6);
/// ```
pub fn breadth_first_on_grid(
    grid: &Grid,
    moves: &[(isize, isize)],
    start: Cell,
    mut is_goal: impl FnMut(Cell) -> bool,
) -> Option<Vec<Cell>> {
    if !grid.is_open(start) {
        return None;
    }
    #[cfg(feature = "trace")]
    crate::trace::walls([1, grid.size().rows, grid.size().columns], || {
        grid.open_cells().iter().map(|is_open| !is_open).collect()
    });
    let search = fewest_steps(grid.size(), start, |&cell, next| next.extend(grid.neighbours(cell, moves)));
    search.route_to_any(|&cell| is_goal(cell))
}
