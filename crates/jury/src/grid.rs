//! A plain grid of values.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut, Range};

use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::Random;

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

/// Up, down, left and right.
pub const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Values in rows and columns, indexed by [`Place`].
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    pub rows: usize,
    pub columns: usize,
    pub(crate) cells: Vec<T>,
}

/// A grid as inputs draw it. It prints as its rows, each with its line end.
pub type Picture = Grid<char>;

impl<T> Index<Place> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Place) -> &T {
        &self.cells[row * self.columns + column]
    }
}

impl<T> IndexMut<Place> for Grid<T> {
    fn index_mut(&mut self, (row, column): Place) -> &mut T {
        &mut self.cells[row * self.columns + column]
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut(Place) -> T) -> Self {
        Grid { rows, columns, cells: iproduct!(0..rows, 0..columns).map(value).collect() }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        Grid {
            rows: self.rows,
            columns: self.columns,
            cells: self.cells.iter().copied().map(change).collect(),
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<T> {
        iproduct!(0..self.rows, 0..self.columns)
    }

    /// The places that hold `value`, row by row.
    pub fn all(&self, value: T) -> impl Iterator<Item = Place> {
        self.places().filter(move |&place| self[place] == value)
    }

    /// A random place, which holds `value` if any does.
    pub fn pick(&self, random: &mut Random, value: T) -> Place {
        let mut any = || (random.random_range(0..self.rows), random.random_range(0..self.columns));
        let first = any();
        let likely = (0..64).map(|_| any()).find(|&place| self[place] == value);
        likely.or_else(|| self.all(value).collect_vec().choose(random).copied()).unwrap_or(first)
    }

    /// The place that a step leads to, if it is inside.
    pub fn step(&self, (row, column): Place, (down, right): (isize, isize)) -> Option<Place> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (row < self.rows && column < self.columns).then_some((row, column))
    }

    /// The places above, below and beside `place`.
    pub fn around(&self, place: Place) -> impl Iterator<Item = Place> {
        DIRECTIONS.into_iter().filter_map(move |way| self.step(place, way))
    }

    /// One of the eight rotations and reflections, with `marks` moved along.
    pub fn turned(&self, symmetry: usize, marks: &[Place]) -> (Self, Vec<Place>) {
        let turn = |(row, column): Place| {
            let row = if symmetry & 1 == 0 { row } else { self.rows - 1 - row };
            let column = if symmetry & 2 == 0 { column } else { self.columns - 1 - column };
            if symmetry & 4 == 0 { (row, column) } else { (column, row) }
        };
        let mut turned = self.clone();
        if symmetry & 4 != 0 {
            (turned.rows, turned.columns) = (self.columns, self.rows);
        }
        self.places().for_each(|place| turned[turn(place)] = self[place]);
        (turned, marks.iter().copied().map(turn).collect())
    }

    /// What is left when these rows and columns are cut out.
    pub(crate) fn without(&self, rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let kept = self.places().filter(|(row, column)| !rows.contains(row) && !columns.contains(column));
        Grid {
            rows: (0..self.rows).filter(|row| !rows.contains(row)).count(),
            columns: (0..self.columns).filter(|column| !columns.contains(column)).count(),
            cells: kept.map(|place| self[place]).collect(),
        }
    }

    /// The rows, each as a slice.
    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.columns)
    }
}

impl Picture {
    /// The first place that holds `mark`.
    pub fn find(&self, mark: char) -> anyhow::Result<Place> {
        self.all(mark).next().ok_or_else(|| anyhow::anyhow!("a grid has no `{mark}`"))
    }
}

impl Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
