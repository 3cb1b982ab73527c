//! The quick walks keep no distances and no route. So for a picture, a general search answers
//! the same question.

use super::{cheapest, fewest_steps};
use crate::grid::{Matrix, Shape};
use crate::trace::{self, Hush};

/// Every cell that is no wall costs 1, unless it `has_costs`.
pub fn walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    [start, goal]: [N::Cell; 2],
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
    has_costs: bool,
) -> Hush {
    if trace::is_listening() {
        trace::walls(matrix.size().sides(), || {
            matrix.values().iter().map(|&value| cost(value).is_none()).collect()
        });
        let onward = |cell| matrix.around(cell, moves).filter_map(|(cell, value)| Some((cell, cost(value)?)));
        if has_costs {
            cheapest(matrix.size(), start, |&cell, next| next.extend(onward(cell))).to(goal);
        } else {
            fewest_steps(matrix.size(), start, |&cell, next| next.extend(onward(cell).map(|(cell, _)| cell)))
                .to(goal);
        }
    }
    Hush::new()
}
