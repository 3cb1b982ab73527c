//! Groups of numbers that statements often use: sizes, cells, and lines that close a list.

use std::ops::RangeInclusive;

use super::{Input, Line, Result};
use crate::grid::{Cell, Size, MAX_SIDE};

impl Input {
    /// A line with one number, or `None` at the line `-1` or the end of the input.
    #[inline]
    pub fn number_before_minus_one(
        &mut self,
        what: &str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>> {
        let mut line = self.line()?;
        let (low, high) = (*range.start() as isize, *range.end() as isize);
        match line.take(|value| low <= value && value <= high || value == -1) {
            Some(-1) => Ok(None),
            Some(value) => Ok(Some(value as usize)),
            None if line.is_at_end() => Ok(None),
            None => Err(line.refuse(what, low, high, " or the closing -1")),
        }
    }

    /// A line `width height`, or `None` at the line `0 0` or the end of the input.
    #[inline]
    pub fn size_before_zeros(&mut self) -> Result<Option<Size>> {
        let mut line = self.line()?;
        if line.is_at_end() {
            return Ok(None);
        }
        match line.number_or_zeros("the width", MAX_SIDE, " or the closing `0 0`", 2)? {
            0 => Ok(None),
            columns => Ok(Some(Size::new(line.number("the height", 1..=MAX_SIDE)?, columns))),
        }
    }

    /// A line `x1 y1 x2 y2` that names two different cells of a grid, or `None` at the line
    /// `0 0 0 0`. In the input x is the column, and both count from 1.
    #[inline]
    pub fn pair_before_zeros(&mut self, size: Size) -> Result<Option<(Cell, Cell)>> {
        let mut line = self.line()?;
        let x1 = line.number_or_zeros("x1", size.columns, " or the closing `0 0 0 0`", 4)?;
        if x1 == 0 {
            return Ok(None);
        }
        let y1 = line.number("y1", 1..=size.rows)?;
        let x2 = line.number("x2", 1..=size.columns)?;
        let y2 = line.number("y2", 1..=size.rows)?;
        if (x1, y1) == (x2, y2) {
            return Err(self.error("two different cells", ("`", x1, " ", y1, "` twice")));
        }
        let cell = |x, y| Cell::new(y as isize - 1, x as isize - 1);
        Ok(Some((cell(x1, y1), cell(x2, y2))))
    }
}

impl Line<'_> {
    /// `rows columns`, each from 1 to `longest`.
    pub fn size(&mut self, longest: usize) -> Result<Size> {
        let rows = self.number("the number of rows", 1..=longest)?;
        Ok(Size::new(rows, self.number("the number of columns", 1..=longest)?))
    }

    /// `row column`, counted from 0. The cell may be anywhere.
    #[inline(always)]
    pub fn cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(self.integer("a row number", ..)?, self.integer("a column number", ..)?))
    }

    /// `row column`, counted from 0, of a cell inside `size`.
    pub fn cell_inside(&mut self, size: Size) -> Result<Cell> {
        let row = self.integer("a row number", 0..size.rows as isize)?;
        Ok(Cell::new(row, self.integer("a column number", 0..size.columns as isize)?))
    }

    /// A number from 1 to `most`, or 0 if the line is the `zeros` that close a list.
    #[inline]
    fn number_or_zeros(&mut self, what: &str, most: usize, closing: &str, zeros: usize) -> Result<usize> {
        let most = most as isize;
        match self.take(|value| 0 <= value && value <= most) {
            Some(0) if (1..zeros).all(|_| self.take(|value| value == 0).is_some()) => Ok(0),
            Some(0) => Err(self.source.unexpected(&("0, as ", what, " is 0 only at the end"))),
            Some(value) => Ok(value as usize),
            None => Err(self.refuse(what, 1, most, closing)),
        }
    }
}
