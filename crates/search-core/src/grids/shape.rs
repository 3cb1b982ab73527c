//! What grids of two and of three dimensions have in common.

use crate::record::Shown;
use crate::space::Numbered;

/// [`Size`](super::Size) or [`Size3`](super::Size3). A flat grid counts as one layer.
pub trait Shape: Numbered<State = <Self as Shape>::Cell> + Copy {
    /// [`Cell`](super::Cell) or [`Cell3`](super::Cell3).
    type Cell: Copy + PartialEq + Shown;

    /// A move from one cell to another.
    type Step: Copy;

    /// The numbers of layers, rows and columns.
    fn sides(self) -> [usize; 3];

    /// The layer, row and column of a cell.
    fn coordinates(cell: Self::Cell) -> [isize; 3];

    /// How many layers, rows and columns a step crosses.
    fn shift(step: Self::Step) -> [isize; 3];

    /// The step that takes `step` back.
    fn opposite(step: Self::Step) -> Self::Step;

    /// The cell that a step leads to.
    fn moved(cell: Self::Cell, step: Self::Step) -> Self::Cell;
}

/// The most layers, rows and columns that one of `moves` crosses.
#[inline(always)]
pub fn reach<N: Shape>(moves: &[N::Step]) -> [usize; 3] {
    let along =
        |axis: usize| moves.iter().fold(0, |most, &step| N::shift(step)[axis].abs().max(most)) as usize;
    [along(0), along(1), along(2)]
}
