//! A grid of values.

use std::ops::{Index, IndexMut};

use super::{Cell, Shape, Size};
use crate::space::Numbered;

/// A value for each cell of a [`Size`] or a [`Size3`](super::Size3), or for each state of any
/// other numbered [space](crate::space).
///
/// ```
/// use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
///
/// let mut heights = Matrix::from_fn(Size::new(2, 3), |cell| cell.row + cell.column);
/// heights[Cell::new(0, 1)] = 9;
/// assert_eq!(heights.get(Cell::new(2, 0)), None);
/// assert_eq!(heights.around(Cell::new(0, 0), &FOUR_WAYS).map(|(_, height)| height).max(), Some(9));
/// ```
///
/// # Panics
///
/// Indexing panics outside the matrix, where [`Matrix::get`] gives `None`.
#[derive(Clone, Debug)]
pub struct Matrix<T, N = Size> {
    size: N,
    values: Vec<T>,
    /// The line of the input on which it ended, for errors about it.
    pub(crate) last_line: u64,
    #[cfg(feature = "trace")]
    pub(crate) origin: crate::record::Origin,
}

impl<T, N: Numbered> Matrix<T, N> {
    /// The matrix with these `values`, row after row.
    ///
    /// # Panics
    ///
    /// Unless there is one for each cell.
    #[inline]
    pub fn new(size: N, values: Vec<T>) -> Self {
        assert!(values.len() as u64 == size.state_count(), "a matrix needs one value for each cell");
        Matrix {
            size,
            values,
            last_line: 0,
            #[cfg(feature = "trace")]
            origin: Default::default(),
        }
    }

    /// The matrix with `value` in every cell.
    #[inline]
    pub fn filled(size: N, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; size.state_count() as usize];
        Matrix::new(size, values)
    }

    /// The matrix whose cells hold what `value` gives for them.
    pub fn from_fn(size: N, mut value: impl FnMut(N::State) -> T) -> Self {
        let values = (0..size.state_count() as usize).map(|number| value(size.state_at(number))).collect();
        Matrix::new(size, values)
    }

    /// The matrix's extent.
    #[inline]
    pub fn size(&self) -> N {
        self.size.clone()
    }

    /// All values, row after row.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The value of a cell, if it is inside.
    #[inline]
    pub fn get(&self, cell: N::State) -> Option<&T> {
        self.values.get(self.size.number_of(&cell)?)
    }

    /// The same, to be changed.
    #[inline]
    pub fn get_mut(&mut self, cell: N::State) -> Option<&mut T> {
        record!(self.origin.grid = None);
        self.values.get_mut(self.size.number_of(&cell)?)
    }

    /// The cells that hold `value`, row after row.
    pub fn cells_with(&self, value: T) -> impl Iterator<Item = N::State> + '_
    where
        T: PartialEq,
    {
        let matching = self.values.iter().enumerate().filter(move |(_, other)| **other == value);
        matching.map(move |(number, _)| self.size.state_at(number))
    }

    /// The matrix of what `change` makes of each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Matrix<U, N> {
        Matrix {
            size: self.size(),
            values: self.values.iter().map(change).collect(),
            last_line: self.last_line,
            #[cfg(feature = "trace")]
            origin: self.origin,
        }
    }
}

impl<T: Copy, N: Shape> Matrix<T, N> {
    /// Its rows, layer after layer. A row of bytes can be printed as it is.
    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.values.chunks(self.size.sides()[2].max(1))
    }

    /// The cells inside that are one of `moves` away from `cell`, each with its value.
    ///
    /// In a hot search, `for_each` on this is quicker than a `for` loop.
    #[inline]
    pub fn around<'a>(
        &'a self,
        cell: N::Cell,
        moves: &'a [N::Step],
    ) -> impl Iterator<Item = (N::Cell, T)> + 'a {
        let targets = moves.iter().map(move |&step| N::moved(cell, step));
        targets.filter_map(move |target| Some((target, *self.get(target)?)))
    }
}

/// So many bytes fill a vector register.
const BLOCK: usize = 16;

impl<T: Copy> Matrix<T> {
    /// For each cell, what `fold` makes of `first` and the cells inside that are one of `moves` away.
    /// It is shown the result so far, the cell's own value and the other one, in the order of the moves.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let heights = Matrix::new(Size::new(1, 4), vec![3, 1, 2, 2]);
    /// let higher = heights.fold_around(&FOUR_WAYS, 0, |count, own, other| count + u8::from(other > own));
    /// assert_eq!(higher.values(), [0, 2, 0, 0]);
    /// ```
    ///
    /// # Cost
    ///
    /// O(cells x moves). It takes a row at a time, so a simple `fold` becomes vector code.
    pub fn fold_around<U: Copy>(
        &self,
        moves: &[(isize, isize)],
        first: U,
        fold: impl Fn(U, T, T) -> U,
    ) -> Matrix<U> {
        let mut results = Matrix::filled(self.size, first);
        for (row, results) in results.values.chunks_mut(self.size.columns.max(1)).enumerate() {
            for &step in moves {
                self.fold_row(row, step, results, &fold);
            }
        }
        results
    }

    /// For each cell, a bit for each of `moves` that stays inside and that `allows` accepts. That is shown the
    /// cell's own value and the other one.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let heights = Matrix::new(Size::new(1, 4), vec![2, 3, 1, 1]);
    /// let downhill = heights.moves_where(&[LEFT, RIGHT], |own, other| other < own);
    /// assert_eq!(downhill.values(), [0b00, 0b11, 0b00, 0b00]);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are more than eight moves.
    ///
    /// # Cost
    ///
    /// That of [`Matrix::fold_around`].
    pub fn moves_where(&self, moves: &[(isize, isize)], allows: impl Fn(T, T) -> bool) -> Matrix<u8> {
        assert!(moves.len() <= 8, "a byte has bits for only eight moves");
        let mut results = Matrix::filled(self.size, 0);
        for (row, results) in results.values.chunks_mut(self.size.columns.max(1)).enumerate() {
            for (way, &step) in moves.iter().enumerate() {
                let bit = 1 << way;
                self.fold_row(row, step, results, |bits, own, other| {
                    bits | if allows(own, other) { bit } else { 0 }
                });
            }
        }
        results
    }

    /// What [`Matrix::fold_around`] does for one row and one step.
    #[inline]
    pub(crate) fn fold_row<U: Copy>(
        &self,
        row: usize,
        step: (isize, isize),
        results: &mut [U],
        fold: impl Fn(U, T, T) -> U,
    ) {
        let own = Cell::new(row as isize, (-step.1).max(0));
        if self.size.contains(own) && self.size.contains(own + step) {
            let from =
                |cell| &self.values[self.size.index_of(cell)..][..self.size.columns - step.1.abs() as usize];
            let (own, others, results) = (from(own), from(own + step), &mut results[own.column as usize..]);
            let blocks = own.chunks_exact(BLOCK).zip(others.chunks_exact(BLOCK));
            for (results, (own, others)) in results.chunks_exact_mut(BLOCK).zip(blocks) {
                let mut block = [results[0]; BLOCK];
                for at in 0..BLOCK {
                    block[at] = fold(results[at], own[at], others[at]);
                }
                results.copy_from_slice(&block);
            }
            for at in own.len() / BLOCK * BLOCK..own.len() {
                results[at] = fold(results[at], own[at], others[at]);
            }
        }
    }
}

impl<T: PartialEq, N: PartialEq> PartialEq for Matrix<T, N> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.values == other.values
    }
}

impl<T, N: Numbered> Index<N::State> for Matrix<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, cell: N::State) -> &T {
        self.get(cell).expect("the cell is outside the matrix")
    }
}

impl<T, N: Numbered> IndexMut<N::State> for Matrix<T, N> {
    #[inline]
    fn index_mut(&mut self, cell: N::State) -> &mut T {
        self.get_mut(cell).expect("the cell is outside the matrix")
    }
}
