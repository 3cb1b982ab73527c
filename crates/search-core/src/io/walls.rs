//! Grids of open cells and walls, drawn as rows of characters.
//!
//! Rows that all end alike go to the grid straight from the input's buffer. Any others are first
//! copied into that form, which is also where faults get their message.

use std::ops::Range;

use super::rows::{stride, RowReader};
use super::source::{Source, SLACK};
use super::{Input, Print, Result};
use crate::grids::{Cell, Grid, Size, MAX_SIDE};

/// The characters that a grid is drawn with. A capital letter may also come small.
///
/// Blanks between cells and blank lines between rows are skipped, unless `open` is a space:
/// then they count, and a short row is taken to have lost its trailing spaces.
#[derive(Clone, Copy)]
pub struct Legend {
    /// An open cell.
    pub open: u8,
    /// A wall.
    pub wall: u8,
}

impl Input {
    /// Reads a grid of `size`, starting on the next line, into `grid`.
    ///
    /// ```
    /// use search_core::grid::{Cell, Grid, Size};
    /// use search_core::io::{Input, Legend};
    ///
    /// let mut input = Input::new(&b"..#\n#..\n"[..]);
    /// let mut grid = Grid::default();
    /// input.grid(&mut grid, Size::new(2, 3), Legend { open: b'.', wall: b'#' }).unwrap();
    /// assert!(grid.is_open(Cell::new(1, 1)));
    /// ```
    #[inline]
    pub fn grid(&mut self, grid: &mut Grid, size: Size, legend: Legend) -> Result<()> {
        self.read_walls(size, &mut Target { grid, legend, marker: None, marked: None })
    }

    /// Like [`Input::grid`], for a grid with exactly one `marker`. Returns that cell, which is open.
    #[inline]
    pub fn grid_with_marker(
        &mut self,
        grid: &mut Grid,
        size: Size,
        legend: Legend,
        marker: u8,
    ) -> Result<Cell> {
        let mut target = Target { grid, legend, marker: Some(marker), marked: None };
        self.read_walls(size, &mut target)?;
        target
            .marked
            .ok_or_else(|| self.error(("one `", &[marker][..], "` in the grid that ends here"), "none"))
    }

    #[inline]
    fn read_walls(&mut self, size: Size, target: &mut Target) -> Result<()> {
        if size.columns > MAX_SIDE || size.rows > MAX_SIDE {
            return Err(self.error(("sides up to ", MAX_SIDE), "a longer one"));
        }
        target.grid.reset(size);
        self.source.finish_line()?;
        // So many rows fit in the input's buffer.
        let rows_at_once = Grid::ROWS_TOGETHER * if size.columns < 256 { 16 } else { 1 };
        for top in (0..size.rows).step_by(rows_at_once) {
            let rows = top..size.rows.min(top + rows_at_once);
            if target.read_in_place(&mut self.source, rows.clone()).is_none() {
                target.read_a_copy(&mut self.source, rows)?;
            }
        }
        record!(crate::record::Origin::read([1, size.rows, size.columns], true, || {
            size.cells().map(|cell| vec![target.letter_at(cell)]).collect()
        }));
        Ok(())
    }
}

struct Target<'a> {
    grid: &'a mut Grid,
    legend: Legend,
    marker: Option<u8>,
    marked: Option<Cell>,
}

impl Target<'_> {
    #[cfg(feature = "trace")]
    fn letter_at(&self, cell: Cell) -> u8 {
        let letter = if self.grid.is_open(cell) { self.legend.open } else { self.legend.wall };
        self.marker.filter(|_| self.marked == Some(cell)).unwrap_or(letter)
    }

    /// Reads `rows` if they are faultless and end alike. Otherwise they stay unread.
    #[inline]
    fn read_in_place(&mut self, source: &mut Source, rows: Range<usize>) -> Option<()> {
        let (size, Legend { open, wall }) = (self.grid.size(), self.legend);
        let stride = stride(source, size.columns)?;
        let text = source.ahead(rows.len() * stride)?;
        let stranger = self.grid.set_rows(rows.clone(), text, stride, [open, wall]).ok()?;
        if let Some(cell) = stranger {
            let byte = text[(cell.row as usize - rows.start) * stride + cell.column as usize];
            let is_the_marker = self.marker == Some(byte) && self.marked.is_none() && size.contains(cell);
            if !is_the_marker {
                return None;
            }
            self.marked = Some(cell);
        }
        source.at += rows.len() * stride;
        source.line += rows.len() as u64;
        Some(())
    }

    /// Reads `rows` in any form.
    #[inline(never)]
    fn read_a_copy(&mut self, source: &mut Source, rows: Range<usize>) -> Result<()> {
        let (size, Legend { open, wall }) = (self.grid.size(), self.legend);
        let alphabet: Vec<u8> = [open, wall].iter().copied().chain(self.marker).collect();
        let (reader, mut copy) =
            (RowReader::new(&alphabet, size.rows), vec![0; rows.len() * size.columns + SLACK]);
        for row in rows.clone() {
            let cells = &mut copy[(row - rows.start) * size.columns..][..size.columns];
            reader.read(source, row, cells)?;
            if let Some(marker) = self.marker {
                for (column, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| **cell == marker) {
                    *cell = open;
                    if self.marked.replace(Cell::new(row as isize, column as isize)).is_some() {
                        return Err(
                            source.fault(&("one `", &[marker][..], "` in the grid").to_bytes(), b"a second")
                        );
                    }
                }
            }
            source.skip_newline();
        }
        // The copy holds open cells and walls only, so this has nothing to report.
        let _ = self.grid.set_rows(rows, &copy, size.columns, [open, wall]);
        Ok(())
    }
}
