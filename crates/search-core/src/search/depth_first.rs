//! Depth-first search for a route.
//!
//! Stepping back shortens the route but leaves the state marked as seen: whatever it leads to has
//! been tried. Unmarking it, as backtracking over all routes must, would take exponential time.

use std::cell::Cell;
use std::hash::Hash;

use super::{explore_once, Effort};
use crate::space::{Hashed, Labelled};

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
    let (mut route, mut effort, has_arrived) = (Vec::new(), Effort::default(), Cell::new(false));
    let walk = explore_once(Labelled(Hashed), (start, 0), |(state, depth), next| {
        has_arrived.set(is_goal(state));
        if !has_arrived.get() {
            next.extend(neighbours(state).into_iter().map(|neighbour| (neighbour, depth + 1)));
        }
    });
    for ((state, depth), made) in walk.zip(0..) {
        route.truncate(depth);
        route.push(state);
        effort = Effort { made, undone: made - depth as u64 };
        if has_arrived.get() {
            return Walk { route: Some(route), effort };
        }
    }
    Walk { route: None, effort: Effort { undone: effort.made, ..effort } }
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
