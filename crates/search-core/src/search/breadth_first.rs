//! Breadth-first search: each layer is what one move reaches from the last, less what was seen.

use std::hash::Hash;

use super::layers::{Layers, Search, Trail};
use super::Next;
use crate::both_ends::{meet, other, Ends, START};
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
pub(super) fn step<S>(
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
        let (states, mut kept) = (&mut next.0[..], first);
        for at in first..states.len() {
            let is_new = seen.insert(&states[at]);
            states.swap(kept, at);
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
}

/// A search from `start` and from `goal` at once, for moves that can all be taken back.
///
/// Where the states multiply with each step, it sees about the square root of what
/// [`fewest_steps`] would.
///
/// ```
/// use search_core::search::from_both_ends;
/// use search_core::space::Hashed;
///
/// let search = || from_both_ends(Hashed, 0u32, 0b1011, |&n, next| next.extend((0..32).map(|bit| n ^ 1 << bit)));
/// assert_eq!(search().steps(), Some(3));
/// assert_eq!(search().within(2), None);
/// ```
pub fn from_both_ends<S, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    start: S,
    goal: S,
    moves: F,
) -> BothEnds<S, P::Seen, F> {
    let end = |first: S| {
        let mut seen = space.nothing_seen();
        let layer = Some(first).into_iter().filter(|first| seen.insert(first)).collect();
        End { seen, layer }
    };
    BothEnds { ends: [end(start), end(goal)], moves, spare: Vec::new() }
}

/// What [`from_both_ends`] gives.
#[must_use = "a search does nothing until it is asked something"]
pub struct BothEnds<S, V, F> {
    ends: [End<S, V>; 2],
    moves: F,
    spare: Vec<S>,
}

struct End<S, V> {
    seen: V,
    layer: Vec<S>,
}

impl<S, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> BothEnds<S, V, F> {
    /// The fewest steps from the start to the goal.
    pub fn steps(self) -> Option<usize> {
        self.search(None)
    }

    /// The same, or `None` if they are more than `most`.
    pub fn within(self, most: usize) -> Option<usize> {
        self.search(Some(most))
    }

    fn search(mut self, most: Option<usize>) -> Option<usize> {
        if self.has_met(START) {
            return Some(0);
        }
        meet(&mut self, most)
    }

    fn has_met(&self, end: usize) -> bool {
        self.ends[end].layer.iter().any(|state| self.ends[other(end)].seen.contains(state))
    }
}

impl<S, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Ends for BothEnds<S, V, F> {
    fn width(&self, end: usize) -> usize {
        self.ends[end].layer.len()
    }

    fn grow(&mut self, end: usize) -> bool {
        let End { seen, layer } = &mut self.ends[end];
        self.spare.clear();
        step(layer, &mut self.moves, seen, &mut self.spare);
        std::mem::swap(layer, &mut self.spare);
        self.has_met(end)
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
    let search = fewest_steps(grid.size(), start, |&cell, next| next.extend(grid.neighbours(cell, moves)));
    search.route_to_any(|&cell| is_goal(cell))
}
