//! The best walk between two cells of a matrix.
//!
//! On open ground some walk is usually as short as the distance allows, and nothing can beat it.
//! So a long way is first tried straight, and only then searched from both ends.

use super::bit_rows::BitRows;
use super::dig::cost_between;
use super::terrain::{Terrain, DEAREST};
use super::{cheapest, explore};
use crate::grid::{Matrix, Shape};

/// Up to so many steps, searching from both ends is as quick as trying.
const SHORT_WAY: isize = 20;
/// The try may visit so many cells for each step of the way.
const PATIENCE: usize = 3;

/// The fewest `moves` from `start` to `goal` through the cells that `is_open` accepts. The start
/// itself need not be open. `None` if there is no way, or either cell is outside.
///
/// Time is O(cells x moves) at worst, and memory a byte a cell. For the route, or where a state is
/// more than a cell, use [`fewest_steps`](super::fewest_steps).
///
/// ```
/// use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
/// use search_core::search::shortest_walk;
///
/// let maze = Matrix::new(Size::new(2, 3), b".#....".to_vec());
/// let steps = shortest_walk(&maze, Cell::new(0, 0), Cell::new(0, 2), &FOUR_WAYS, |tile| tile != b'#');
/// assert_eq!(steps, Some(4));
/// ```
#[inline(always)]
pub fn shortest_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::State,
    goal: N::State,
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Option<usize>
where
    N::State: Copy + PartialEq,
{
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
/// Time is O(cells x moves x cost) while every cost is 1 to 63. Any other makes it [`cheapest`].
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
    start: N::State,
    goal: N::State,
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
) -> Option<u64>
where
    N::State: Copy + PartialEq,
{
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

/// The steps of a walk that wastes none, if one is soon found.
#[inline(always)]
fn straight_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::State,
    goal: N::State,
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Option<usize>
where
    N::State: Copy + PartialEq,
{
    let gap = |cell| {
        let (from, to) = (N::coordinates(cell), N::coordinates(goal));
        Length::of([to[0] - from[0], to[1] - from[1], to[2] - from[2]])
    };
    let lengths = moves.iter().map(|&step| Length::of(N::shift(step)));
    let pace = lengths.clone().fold(Length { longest: 1, sum: 1 }, Length::max);
    if gap(start).takes_at_most(SHORT_WAY, pace) {
        return None;
    }
    let mut steps = gap(start).fewest_steps(pace);
    // If every move changes the colour of a chessboard, the colours say whether the steps are odd.
    if lengths.clone().all(|length| length.sum % 2 == 1) {
        steps += (steps + gap(start).sum) % 2;
    }
    let walk = explore((start, steps), |&(cell, left), next| {
        // The move that evens the gap out most goes first, since it leaves the most choices.
        let (mut first, mut least) = (None, isize::max_value());
        let mut others = [None; 2];
        for (cell, value) in matrix.around(cell, moves) {
            let gap = gap(cell);
            if gap.takes_at_most(left - 1, pace) && is_open(value) {
                let mut other = Some((cell, left - 1));
                if gap.longest + gap.sum < least {
                    least = gap.longest + gap.sum;
                    std::mem::swap(&mut first, &mut other);
                }
                if other.is_some() {
                    others = [other, others[0]];
                }
            }
        }
        next.extend(first.into_iter().chain(others[0]).chain(others[1]));
    });
    walk.take(PATIENCE * steps as usize).find(|&(cell, _)| cell == goal).map(|_| steps as usize)
}

/// Two measures of a move or of a gap, neither of which a sequence of moves can outrun.
#[derive(Clone, Copy)]
struct Length {
    /// Along the axis on which it is longest.
    longest: isize,
    /// Along all axes together.
    sum: isize,
}

impl Length {
    #[inline(always)]
    fn of([a, b, c]: [isize; 3]) -> Length {
        Length { longest: a.abs().max(b.abs()).max(c.abs()), sum: a.abs() + b.abs() + c.abs() }
    }

    #[inline(always)]
    fn max(self, other: Length) -> Length {
        Length { longest: self.longest.max(other.longest), sum: self.sum.max(other.sum) }
    }

    #[inline(always)]
    fn takes_at_most(self, steps: isize, pace: Length) -> bool {
        self.longest <= steps * pace.longest && self.sum <= steps * pace.sum
    }

    #[inline(always)]
    fn fewest_steps(self, pace: Length) -> isize {
        let rounded_up = |way: isize, pace: isize| (way + pace - 1) / pace;
        rounded_up(self.longest, pace.longest).max(rounded_up(self.sum, pace.sum))
    }
}
