//! The best walk between two cells of a matrix, by whichever method suits it.
//!
//! On a small matrix the whole front moves at once. On a large one, a walk that wastes no step is
//! tried first, since nothing can beat it. Failing that, the two ends dig towards each other.

use super::bit_rows::BitRows;
use super::dig::cost_between;
use super::straight::straight_walk;
use super::terrain::{Terrain, DEAREST};
use crate::grid::{Matrix, Shape};
use crate::search::cheapest;

/// The fewest `moves` from `start` to `goal` through the cells that `is_open` accepts. The start
/// itself need not be open. `None` if there is no way, or either cell is outside.
///
/// Time is O(cells x moves) at worst, and memory a byte a cell. For the route, or where a state is
/// more than a cell, use [`fewest_steps`](crate::search::fewest_steps).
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
#[inline(always)]
pub fn shortest_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Option<usize> {
    record!(let _pause = super::recorded::steps(matrix, [start, goal], moves, &is_open));
    matrix.get(start)?;
    if start == goal {
        return Some(0);
    }
    if !is_open(*matrix.get(goal)?) {
        return None;
    }
    if let Some(rows) = BitRows::new(matrix.size(), moves) {
        return rows.steps(matrix, start, goal, moves, is_open);
    }
    if let Some(steps) = straight_walk(matrix, start, goal, moves, &is_open) {
        return Some(steps);
    }
    let terrain = Terrain::new(matrix, moves, |value| Some(1).filter(|_| is_open(value)));
    Some(cost_between::<N>(terrain, start, goal, moves, false)? + 1)
}

/// Like [`shortest_walk`], where `cost` gives the price of entering a cell, or `None` for a wall.
///
/// Time is O(cells x moves x cost) while every cost is 1 to 15. Any other makes it [`cheapest`].
///
/// ```
/// use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
/// use search_core::search::cheapest_walk;
///
/// let tolls = Matrix::new(Size::new(2, 3), vec![1, 9, 1, 2, 2, 2]);
/// assert_eq!(cheapest_walk(&tolls, Cell::new(0, 0), Cell::new(0, 2), &FOUR_WAYS, Some), Some(7));
/// ```
#[inline(always)]
pub fn cheapest_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
) -> Option<u64> {
    record!(let _pause = super::recorded::costs(matrix, [start, goal], moves, &cost));
    matrix.get(start)?;
    if start == goal {
        return Some(0);
    }
    let last_cost = cost(*matrix.get(goal)?)?;
    let is_small = |&value: &T| cost(value).map_or(true, |cost| 1 <= cost && cost <= DEAREST.into());
    // Unlike `all`, a fold becomes vector code.
    if matrix.values().iter().fold(true, |all, value| all & is_small(value)) {
        let terrain = Terrain::new(matrix, moves, |value| cost(value).map(|cost| cost as u8));
        return Some(cost_between::<N>(terrain, start, goal, moves, true)? as u64 + last_cost);
    }
    let search = cheapest(matrix.size(), start, |&cell, next| {
        next.extend(matrix.around(cell, moves).filter_map(|(cell, value)| Some((cell, cost(value)?))));
    });
    search.to(goal)
}
