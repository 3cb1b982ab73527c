//! The components of a matrix.

use crate::engines::{components_of, Component};
use crate::grids::{Matrix, Shape};

/// The components of the cells that `is_member` accepts, in the order of their first cells.
///
/// ```
/// use search_core::prelude::*;
///
/// let field = Matrix::new(Size::new(2, 3), b".WWW..".to_vec());
/// let sizes: Vec<usize> = regions(&field, &FOUR_WAYS, |tile| tile == b'W').iter().map(|lake| lake.size).collect();
/// assert_eq!(sizes, [2, 1]);
/// ```
///
/// # Constraints
///
/// Every one of the `moves` has its opposite among them.
///
/// # Panics
///
/// If one has not.
///
/// # Cost
///
/// Time is O(cells x moves). Memory is a bit a cell, and the answer.
#[cfg_attr(doc, doc(alias = "flood_fill"))]
pub fn regions<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    moves: &[N::Step],
    is_member: impl Fn(T) -> bool,
) -> Vec<Component<N::Cell>> {
    let has_opposite =
        |&step: &N::Step| moves.iter().any(|&back| N::shift(back) == N::shift(N::opposite(step)));
    assert!(
        moves.iter().all(has_opposite),
        "a move has no reverse: every move must have its opposite among the moves"
    );
    let size = matrix.size();
    let members = matrix.values().iter().enumerate().filter(|&(_, &value)| is_member(value));
    let regions = components_of(size, members.map(|(number, _)| size.state_at(number)), |&cell, next| {
        record!(next.recording.lie_on(|| matrix.origin.grid));
        matrix.around(cell, moves).for_each(|(cell, value)| next.push_if(is_member(value), cell));
    });
    regions.collect()
}
