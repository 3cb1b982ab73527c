//! Breadth-first search for the fewest steps.
//!
//! The queue is never emptied: each entry points at the one that it came from, so the same list
//! gives the route back.

use std::collections::HashSet;
use std::hash::Hash;

use crate::grid::{Cell, Grid};

/// A shortest route from `start` to a goal, both included. The steps are one fewer than its length.
///
/// Time is O(states + moves), and memory O(states).
///
/// ```
/// use search_core::search::breadth_first;
///
/// let route = breadth_first(5, |&n| vec![n - 1, n + 1, n * 2], |&n| n == 17).unwrap();
/// assert_eq!(route, [5, 4, 8, 16, 17]);
/// ```
pub fn breadth_first<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    neighbours: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Vec<S>> {
    let mut seen = HashSet::new();
    shortest_route(start, neighbours, is_goal, |state| seen.insert(state.clone()))
}

/// Like [`breadth_first`], over the open cells of a grid with any set of `moves`, and without
/// hashing. `None` if `start` is not open.
///
/// Time is O(cells x moves), and memory O(cells).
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
    let mut seen = vec![false; grid.size().area()];
    let is_new = |&cell: &Cell| !std::mem::replace(&mut seen[grid.size().index_of(cell)], true);
    shortest_route(start, |&cell| grid.neighbours(cell, moves), |&cell| is_goal(cell), is_new)
}

fn shortest_route<S: Clone, I: IntoIterator<Item = S>>(
    start: S,
    mut neighbours: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
    mut is_new: impl FnMut(&S) -> bool,
) -> Option<Vec<S>> {
    is_new(&start);
    let (mut queue, mut head) = (vec![(start, 0)], 0);
    while !is_goal(&queue.get(head)?.0) {
        let next = neighbours(&queue[head].0).into_iter();
        queue.extend(next.filter(&mut is_new).map(|state| (state, head)));
        head += 1;
    }
    let places = std::iter::successors(Some(head), |&at| Some(queue[at].1).filter(|_| at > 0));
    let mut route: Vec<S> = places.map(|at| queue[at].0.clone()).collect();
    route.reverse();
    Some(route)
}
