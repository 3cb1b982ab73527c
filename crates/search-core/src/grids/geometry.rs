//! Where a cell is, how large a grid is, and how pieces move.

use std::ops::{Add, Sub};

use super::Shape;
use crate::space::{Numbered, Spot};

/// A place on a grid, counted from 0. It may lie outside the grid, on any side.
///
/// Cells are ordered row by row. Adding a step of `(rows, columns)` moves one, and the difference
/// of two is such a step.
///
/// ```
/// use search_core::prelude::*;
///
/// let cell = Cell::new(2, 3) + UP;
/// assert_eq!(cell - Cell::new(0, 0), (1, 3));
/// assert_eq!(cell.distance(Cell::new(0, 0)), 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downwards.
    pub row: isize,
    /// Grows to the right.
    pub column: isize,
}

/// One row up.
pub const UP: (isize, isize) = (-1, 0);
/// One row down.
pub const DOWN: (isize, isize) = (1, 0);
/// One column to the left.
pub const LEFT: (isize, isize) = (0, -1);
/// One column to the right.
pub const RIGHT: (isize, isize) = (0, 1);

/// The steps to the four cells that share a side.
pub const FOUR_WAYS: [(isize, isize); 4] = [DOWN, RIGHT, UP, LEFT];

/// A king's moves.
#[rustfmt::skip]
pub const EIGHT_WAYS: [(isize, isize); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// A knight's moves.
#[rustfmt::skip]
pub const KNIGHT_MOVES: [(isize, isize); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: isize, column: isize) -> Cell {
        Cell { row, column }
    }

    /// The cell that a step of so many rows and columns leads to.
    #[inline]
    pub fn moved(self, (down, right): (isize, isize)) -> Cell {
        Cell::new(self.row + down, self.column + right)
    }

    /// The number of four-way steps to `other` when nothing is in the way.
    pub fn distance(self, other: Cell) -> usize {
        ((self.row - other.row).abs() + (self.column - other.column).abs()) as usize
    }
}

impl Add<(isize, isize)> for Cell {
    type Output = Cell;

    #[inline]
    fn add(self, step: (isize, isize)) -> Cell {
        self.moved(step)
    }
}

impl Sub for Cell {
    type Output = (isize, isize);

    fn sub(self, other: Cell) -> (isize, isize) {
        (self.row - other.row, self.column - other.column)
    }
}

/// The extent of a grid or a board. As a [space](crate::space), its states are its cells.
///
/// ```
/// use search_core::prelude::*;
///
/// let size = Size::new(2, 3);
/// assert_eq!(size.index_of(size.last_cell()), 5);
/// assert_eq!(size.around(Cell::new(0, 0), &EIGHT_WAYS).count(), 3);
/// ```
///
/// # Cost
///
/// Nothing is stored. A call takes O(1) for each cell or move that it looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub columns: usize,
}

impl Size {
    /// A size of `rows` by `columns`.
    pub const fn new(rows: usize, columns: usize) -> Size {
        Size { rows, columns }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// The cell at the bottom right.
    pub fn last_cell(self) -> Cell {
        Cell::new(self.rows as isize - 1, self.columns as isize - 1)
    }

    /// Whether `cell` lies inside.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        // A negative coordinate turns into a huge one.
        (cell.row as usize) < self.rows && (cell.column as usize) < self.columns
    }

    /// The position of a cell inside, when cells are counted row by row from 0.
    ///
    /// # Panics
    ///
    /// In a debug build, if the cell is outside.
    #[inline]
    pub fn index_of(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "index_of: the cell is outside");
        cell.row as usize * self.columns + cell.column as usize
    }

    /// The inverse of [`Size::index_of`].
    ///
    /// # Constraints
    ///
    /// `index` is below the area. A greater one gives a cell outside, or panics if there are no columns.
    pub fn cell_at(self, index: usize) -> Cell {
        Cell::new((index / self.columns) as isize, (index % self.columns) as isize)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut next = Cell::new(0, 0);
        (0..self.area()).map(move |_| {
            let cell = next;
            next = if self.contains(cell + RIGHT) { cell + RIGHT } else { Cell::new(cell.row + 1, 0) };
            cell
        })
    }

    /// The cells inside that are one of `moves` away from `cell`.
    #[inline]
    pub fn around(self, cell: Cell, moves: &[(isize, isize)]) -> impl Iterator<Item = Cell> + '_ {
        let targets = moves.iter().map(move |&step| cell.moved(step));
        targets.filter(move |&target| self.contains(target))
    }
}

impl Numbered for Size {
    type State = Cell;

    #[inline]
    fn state_count(&self) -> u64 {
        (self.rows as u64).saturating_mul(self.columns as u64)
    }

    #[inline]
    fn number_of(&self, &cell: &Cell) -> Option<usize> {
        if self.contains(cell) {
            Some(self.index_of(cell))
        } else {
            None
        }
    }

    #[inline]
    fn state_at(&self, number: usize) -> Cell {
        self.cell_at(number)
    }

    fn spot_of(&self, &cell: &Cell) -> Option<Spot> {
        Some(Spot { sides: Some(self.sides()), ..cell.into() })
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Spot {
        Spot { cell: Size::coordinates(cell), sides: None }
    }
}

impl Shape for Size {
    type Cell = Cell;
    type Step = (isize, isize);

    #[inline]
    fn sides(self) -> [usize; 3] {
        [1, self.rows, self.columns]
    }

    #[inline]
    fn coordinates(cell: Cell) -> [isize; 3] {
        [0, cell.row, cell.column]
    }

    #[inline]
    fn shift((down, right): (isize, isize)) -> [isize; 3] {
        [0, down, right]
    }

    #[inline]
    fn opposite((down, right): Self::Step) -> Self::Step {
        (-down, -right)
    }

    #[inline]
    fn moved(cell: Cell, step: (isize, isize)) -> Cell {
        cell + step
    }
}
