//! The best walk between two cells of a matrix, by whichever method suits it.
//!
//! On a small matrix the whole front moves at once. On a large one, a walk that wastes no step is
//! tried first, since nothing can beat it. Failing that, and unless an end is plainly shut in, the
//! two ends spread towards each other.

use super::bit_rows::BitRows;
use super::shut_in::is_shut_in;
use super::straight::straight_walk;
use super::terrain::{Terrain, DEAREST};
use super::two_fronts::cost_between;
use crate::grids::{Matrix, Shape};
use crate::radix_queue::RadixQueue;

/// The fewest `moves` from `start` to `goal` through the cells that `is_open` accepts. `None` if there
/// is no way, or if either end is outside or not open. So `is_open` must accept the start too.
///
/// For the route, or where a state is more than a cell, use [`fewest_steps`](crate::search::fewest_steps).
///
/// ```
/// use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
/// use search_core::search::shortest_walk;
///
/// let maze = Matrix::new(Size::new(2, 3), b".#....".to_vec());
/// let steps = shortest_walk(&maze, Cell::new(0, 0), Cell::new(0, 2), &FOUR_WAYS, |tile| tile != b'#');
/// assert_eq!(steps, Some(4));
/// ```
///
/// # Panics
///
/// If the matrix, with a border as wide as the longest move, has more than 2^32 cells.
///
/// # Cost
///
/// Time is O(cells x moves) at worst. Memory is a byte for each cell, with that border, and a queue
/// of at most 32 bytes for each.
#[cfg_attr(doc, doc(alias = "bfs"))]
#[inline(always)]
pub fn shortest_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Option<usize> {
    record!(let _pause = super::recorded::steps(matrix, [start, goal], moves, &is_open));
    if !is_open(*matrix.get(start)?) || !is_open(*matrix.get(goal)?) {
        return None;
    }
    if start == goal {
        return Some(0);
    }
    if let Some(rows) = BitRows::new(matrix.size(), moves) {
        return rows.steps(matrix, start, goal, moves, is_open);
    }
    if let Some(steps) = straight_walk(matrix, start, goal, moves, &is_open) {
        return Some(steps);
    }
    if is_shut_in(matrix, [start, goal], moves, &is_open) {
        return None;
    }
    let terrain = Terrain::new(matrix, moves, |value| if is_open(value) { Some(1) } else { None });
    Some(cost_between::<N>(terrain, start, goal, moves, false)? + 1)
}

/// Like [`shortest_walk`], where `cost` gives the price of entering a cell, or `None` for a wall.
/// The start is not paid for, but it must not be a wall.
///
/// ```
/// use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
/// use search_core::search::cheapest_walk;
///
/// let tolls = Matrix::new(Size::new(2, 3), vec![1, 9, 1, 2, 2, 2]);
/// assert_eq!(cheapest_walk(&tolls, Cell::new(0, 0), Cell::new(0, 2), &FOUR_WAYS, Some), Some(7));
/// ```
///
/// # Constraints
///
/// The cost of a walk fits in a `u64`.
///
/// # Panics
///
/// As [`shortest_walk`] does.
///
/// # Cost
///
/// While every cost is 1 to 15, time is O(cells x moves x cost), and memory is as for
/// [`shortest_walk`]. With any other cost it is Dijkstra's search, in O(cells x (moves + log cost)).
#[cfg_attr(doc, doc(alias = "dijkstra"))]
#[inline(always)]
pub fn cheapest_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
) -> Option<u64> {
    record!(let _pause = super::recorded::costs(matrix, [start, goal], moves, &cost));
    cost(*matrix.get(start)?)?;
    let last_cost = cost(*matrix.get(goal)?)?;
    if start == goal {
        return Some(0);
    }
    if is_shut_in(matrix, [start, goal], moves, |value| cost(value).is_some()) {
        return None;
    }
    let is_small = |&value: &T| cost(value).map_or(true, |cost| 1 <= cost && cost <= DEAREST.into());
    // Unlike `all`, a fold becomes vector code.
    if matrix.values().iter().fold(true, |all, value| all & is_small(value)) {
        let terrain = Terrain::new(matrix, moves, |value| cost(value).map(|cost| cost as u8));
        return Some(cost_between::<N>(terrain, start, goal, moves, true)? as u64 + last_cost);
    }
    dijkstra(matrix, start, goal, moves, cost)
}

/// A cell costs the same from every side, so the first way into it is the cheapest, and it waits only once.
fn dijkstra<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
) -> Option<u64> {
    let (mut is_seen, mut todo) = (Matrix::filled(matrix.size(), false), RadixQueue::new());
    let mut ready = vec![(0u64, start)];
    is_seen[start] = true;
    while !ready.is_empty() {
        for (so_far, cell) in ready.drain(..) {
            if cell == goal {
                return Some(so_far);
            }
            for (next, value) in matrix.around(cell, moves) {
                if let (false, Some(price)) = (is_seen[next], cost(value)) {
                    is_seen[next] = true;
                    todo.push(
                        so_far.checked_add(price).expect("the cost of a walk must fit in 64 bits"),
                        next,
                    );
                }
            }
        }
        ready.extend(todo.take_cheapest());
    }
    None
}
