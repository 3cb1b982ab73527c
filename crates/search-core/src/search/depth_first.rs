//! Depth-first search for a route.
//!
//! Stepping back shortens the route but leaves the state marked as seen: whatever it leads to has
//! been tried. Unmarking it, as backtracking over all routes must, would take exponential time.

use std::collections::HashSet;
use std::hash::Hash;

use super::Effort;

/// What a depth-first search found, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk<S> {
    /// From the start to a goal, if there is one. It need not be the shortest.
    pub route: Option<Vec<S>>,
    /// The steps forward and back.
    pub effort: Effort,
}

/// Walks from `start` to a goal, trying the `neighbours` of each state in their order.
///
/// `is_goal` sees each state once, when the walk first enters it. Time and memory are
/// O(states + moves).
///
/// ```
/// use search_core::search::depth_first;
///
/// let walk = depth_first(1, |&n| vec![n * 3, n + 1].into_iter().filter(|&n| n <= 10), |&n| n == 10);
/// assert_eq!(walk.route, Some(vec![1, 3, 9, 10]));
/// ```
pub fn depth_first<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    mut neighbours: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Walk<S> {
    let (mut seen, mut effort) = (HashSet::new(), Effort::default());
    // The route so far, each state with the neighbours that it has yet to try.
    let mut stack = Vec::new();
    seen.insert(start.clone());
    let mut entered = start;
    while !is_goal(&entered) {
        let untried = neighbours(&entered).into_iter();
        stack.push((entered, untried));
        entered = loop {
            match stack.last_mut().map(|(_, untried)| untried.find(|next| seen.insert(next.clone()))) {
                Some(Some(next)) => break next,
                Some(None) => stack.pop(),
                None => return Walk { route: None, effort },
            };
            effort.undone += !stack.is_empty() as u64;
        };
        effort.made += 1;
    }
    let route = stack.into_iter().map(|(state, _)| state).chain(Some(entered)).collect();
    Walk { route: Some(route), effort }
}

/// Like [`depth_first`], but tries neighbours with a smaller `key` first, at the cost of sorting
/// them. With the distance to the goal as the key, this is the greedy maze walk:
///
/// ```
/// use search_core::grid::{Cell, Grid, Size, FOUR_WAYS};
/// use search_core::search::depth_first_by;
///
/// let field = Grid::from_fn(Size::new(9, 9), |_| true);
/// let (start, goal) = (Cell::new(4, 4), Cell::new(0, 0));
/// let walk = depth_first_by(
///     start,
///     |&cell| field.neighbours(cell, &FOUR_WAYS),
///     |cell| cell.distance(goal),
///     |&cell| cell == goal,
/// );
/// assert_eq!((walk.effort.made, walk.effort.undone), (8, 0));
/// ```
pub fn depth_first_by<S: Clone + Eq + Hash, I: IntoIterator<Item = S>, K: Ord>(
    start: S,
    mut neighbours: impl FnMut(&S) -> I,
    mut key: impl FnMut(&S) -> K,
    is_goal: impl FnMut(&S) -> bool,
) -> Walk<S> {
    let sorted = |state: &S| {
        let mut next: Vec<S> = neighbours(state).into_iter().collect();
        next.sort_by_key(&mut key);
        next
    };
    depth_first(start, sorted, is_goal)
}
