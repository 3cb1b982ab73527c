//! Cells, sizes and moves in three dimensions.

use std::ops::Add;

use super::Shape;
use crate::space::{Numbered, Spot};

/// A place in a stack of grids, counted from 0. Adding a step of `(layers, rows, columns)` moves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell3 {
    /// Which of the grids.
    pub layer: isize,
    /// Grows downwards.
    pub row: isize,
    /// Grows to the right.
    pub column: isize,
}

/// One step along any axis.
#[rustfmt::skip]
pub const SIX_WAYS: [(isize, isize, isize); 6] =
    [(0, 1, 0), (0, 0, 1), (0, -1, 0), (0, 0, -1), (1, 0, 0), (-1, 0, 0)];

impl Cell3 {
    /// The cell in `layer`, `row` and `column`.
    pub const fn new(layer: isize, row: isize, column: isize) -> Cell3 {
        Cell3 { layer, row, column }
    }
}

impl Add<(isize, isize, isize)> for Cell3 {
    type Output = Cell3;

    #[inline]
    fn add(self, (layers, rows, columns): (isize, isize, isize)) -> Cell3 {
        Cell3::new(self.layer + layers, self.row + rows, self.column + columns)
    }
}

/// The extent of a stack of grids. As a [space](crate::space), its states are its cells.
///
/// ```
/// use search_core::prelude::*;
///
/// let block = Matrix::filled(Size3::new(2, 2, 2), ());
/// assert_eq!(block.around(Cell3::new(0, 0, 0), &SIX_WAYS).count(), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size3 {
    /// How many grids there are.
    pub layers: usize,
    /// The height of each.
    pub rows: usize,
    /// The width of each.
    pub columns: usize,
}

impl Size3 {
    /// A size of `layers` by `rows` by `columns`.
    pub const fn new(layers: usize, rows: usize, columns: usize) -> Size3 {
        Size3 { layers, rows, columns }
    }
}

impl Numbered for Size3 {
    type State = Cell3;

    #[inline]
    fn state_count(&self) -> u64 {
        (self.layers as u64).saturating_mul(self.rows as u64).saturating_mul(self.columns as u64)
    }

    #[inline]
    fn number_of(&self, cell: &Cell3) -> Option<usize> {
        // A negative coordinate turns into a huge one.
        let (layer, row, column) = (cell.layer as usize, cell.row as usize, cell.column as usize);
        if layer < self.layers && row < self.rows && column < self.columns {
            Some((layer * self.rows + row) * self.columns + column)
        } else {
            None
        }
    }

    #[inline]
    fn state_at(&self, number: usize) -> Cell3 {
        let (line, column) = (number / self.columns, number % self.columns);
        Cell3::new((line / self.rows) as isize, (line % self.rows) as isize, column as isize)
    }

    fn spot_of(&self, &cell: &Cell3) -> Option<Spot> {
        Some(Spot { sides: Some(self.sides()), ..cell.into() })
    }
}

impl From<Cell3> for Spot {
    fn from(cell: Cell3) -> Spot {
        Spot { cell: Size3::coordinates(cell), sides: None }
    }
}

impl Shape for Size3 {
    type Cell = Cell3;
    type Step = (isize, isize, isize);

    #[inline]
    fn sides(self) -> [usize; 3] {
        [self.layers, self.rows, self.columns]
    }

    #[inline]
    fn coordinates(cell: Cell3) -> [isize; 3] {
        [cell.layer, cell.row, cell.column]
    }

    #[inline]
    fn shift((layers, rows, columns): Self::Step) -> [isize; 3] {
        [layers, rows, columns]
    }

    #[inline]
    fn opposite((layers, rows, columns): Self::Step) -> Self::Step {
        (-layers, -rows, -columns)
    }

    #[inline]
    fn moved(cell: Cell3, step: Self::Step) -> Cell3 {
        cell + step
    }
}
