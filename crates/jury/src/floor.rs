//! A plain grid of open cells and walls, and the textbook flood fill.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut, Range};

use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::Random;

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

/// Up, down, left and right.
pub const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A grid that holds `true` for an open cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub rows: usize,
    pub columns: usize,
    open: Vec<bool>,
}

impl Index<Place> for Floor {
    type Output = bool;

    fn index(&self, (row, column): Place) -> &bool {
        &self.open[row * self.columns + column]
    }
}

impl IndexMut<Place> for Floor {
    fn index_mut(&mut self, (row, column): Place) -> &mut bool {
        &mut self.open[row * self.columns + column]
    }
}

impl Floor {
    pub fn from_fn(rows: usize, columns: usize, is_open: impl FnMut(Place) -> bool) -> Floor {
        Floor { rows, columns, open: iproduct!(0..rows, 0..columns).map(is_open).collect() }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        iproduct!(0..self.rows, 0..self.columns)
    }

    /// The place that a step leads to, if it is inside.
    pub fn step(&self, (row, column): Place, (down, right): (isize, isize)) -> Option<Place> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (row < self.rows && column < self.columns).then_some((row, column))
    }

    /// The places that four-way steps reach from `start`, by breadth-first search.
    pub fn region(&self, start: Place) -> Vec<Place> {
        let (mut unseen, mut region) = (self.clone(), Vec::new());
        let mut todo = VecDeque::from([start]);
        while let Some(place) = todo.pop_front() {
            if std::mem::take(&mut unseen[place]) {
                region.push(place);
                todo.extend(DIRECTIONS.iter().filter_map(|&way| self.step(place, way)));
            }
        }
        region
    }

    /// A random place, which is `open` or not as asked if there is such a one.
    pub fn pick(&self, random: &mut Random, open: bool) -> Place {
        let mut any = || (random.random_range(0..self.rows), random.random_range(0..self.columns));
        let first = any();
        let likely = (0..64).map(|_| any()).find(|&place| self[place] == open);
        let fitting = || self.places().filter(|&place| self[place] == open).collect_vec();
        likely.or_else(|| fitting().choose(random).copied()).unwrap_or(first)
    }

    pub fn draw(&self, open: char, wall: char) -> String {
        let row = |cells: &[bool]| {
            cells.iter().map(|&cell| if cell { open } else { wall }).chain(['\n']).collect::<String>()
        };
        self.open.chunks(self.columns).map(row).collect()
    }

    /// One of the eight rotations and reflections, with `marks` moved along.
    pub fn turned(&self, symmetry: usize, marks: &[Place]) -> (Floor, Vec<Place>) {
        let turn = |(row, column): Place| {
            let row = if symmetry & 1 == 0 { row } else { self.rows - 1 - row };
            let column = if symmetry & 2 == 0 { column } else { self.columns - 1 - column };
            if symmetry & 4 == 0 { (row, column) } else { (column, row) }
        };
        let (rows, columns) =
            if symmetry & 4 == 0 { (self.rows, self.columns) } else { (self.columns, self.rows) };
        let mut floor = Floor::from_fn(rows, columns, |_| false);
        self.places().for_each(|place| floor[turn(place)] = self[place]);
        (floor, marks.iter().copied().map(turn).collect())
    }

    /// Floors with rows or columns cut out, or a wall removed, that keep the cells of `marks`.
    /// A floor that must stay `square` loses as many of each.
    pub fn simpler(&self, marks: &[Place], square: bool) -> Vec<(Floor, Vec<Place>)> {
        let rows = stretches(self.rows, marks.iter().map(|mark| mark.0).collect());
        let columns = stretches(self.columns, marks.iter().map(|mark| mark.1).collect());
        let cuts = if square {
            let pairs = iproduct!(rows, columns).filter(|(rows, columns)| rows.len() == columns.len());
            pairs.take(400).collect_vec()
        } else {
            rows.into_iter()
                .map(|rows| (rows, 0..0))
                .interleave(columns.into_iter().map(|columns| (0..0, columns)))
                .collect()
        };
        let smaller = cuts.into_iter().map(|(rows, columns)| self.without(rows, columns, marks));
        let walls = self.places().filter(|place| !self[*place] && !marks.contains(place)).take(100);
        let emptier = walls.map(|wall| {
            (Floor::from_fn(self.rows, self.columns, |place| self[place] || place == wall), marks.to_vec())
        });
        smaller.chain(emptier).collect()
    }

    fn without(&self, rows: Range<usize>, columns: Range<usize>, marks: &[Place]) -> (Floor, Vec<Place>) {
        let old = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        let new = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at - cut.len() };
        let cell = |(row, column)| self[(old(row, &rows), old(column, &columns))];
        let floor = Floor::from_fn(self.rows - rows.len(), self.columns - columns.len(), cell);
        (floor, marks.iter().map(|&(row, column)| (new(row, &rows), new(column, &columns))).collect())
    }
}

/// Ranges of lines that hold none of `kept` and not all lines, the longest first.
fn stretches(lines: usize, kept: Vec<usize>) -> Vec<Range<usize>> {
    let lengths = (0..8).rev().map(|power| 1 << power).filter(|&length| length < lines);
    let all = lengths.flat_map(|length| (0..=lines - length).step_by(length).map(move |at| at..at + length));
    all.filter(|range| !kept.iter().any(|line| range.contains(line))).collect()
}
