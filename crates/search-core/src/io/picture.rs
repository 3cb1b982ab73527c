//! Grids drawn as rows of characters.
//!
//! Eight rows that are laid out alike are packed straight from the input's buffer. Any others
//! are first copied into that form, cell by cell, which is also where faults get their message.

use super::pack::Rows;
use super::source::{is_blank, sixteen, Source, BUFFER};
use super::{Error, Input, Result};
use crate::grid::{Cell, Grid, Size, MAX_SIDE};

/// The characters that a grid is drawn with. A letter may come in either case.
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
        self.picture(grid, size, legend, None).map(|_| ())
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
        let marked = self.picture(grid, size, legend, Some(marker))?;
        marked.ok_or_else(|| {
            self.error(("one `", &[marker][..], "` in the grid that ends here"), "none")
        })
    }

    #[inline]
    fn picture(
        &mut self,
        grid: &mut Grid,
        size: Size,
        legend: Legend,
        marker: Option<u8>,
    ) -> Result<Option<Cell>> {
        if size.rows.max(size.columns) > MAX_SIDE {
            return Err(self.error(("sides up to ", MAX_SIDE), (size.rows, " by ", size.columns)));
        }
        grid.reset(size);
        self.finish_line()?;
        let source = &mut self.source;
        let mut picture = Picture { size, legend, marker, marked: None };
        let mut top = 0;
        while top < size.rows {
            top = match picture.pack_in_place(source, top, grid) {
                Some(bottom) => bottom,
                None => picture.copy_and_pack(source, top, grid, &mut self.scratch)?,
            };
        }
        Ok(picture.marked)
    }
}

struct Picture {
    size: Size,
    legend: Legend,
    marker: Option<u8>,
    marked: Option<Cell>,
}

impl Picture {
    /// Reads some bands from row `top` on, if their rows are faultless and end alike, and returns
    /// the row after them.
    #[inline]
    fn pack_in_place(&mut self, source: &mut Source, top: usize, grid: &mut Grid) -> Option<usize> {
        let Size { rows, columns } = self.size;
        if !source.has(columns + 1) {
            return None;
        }
        let ending = sixteen(&source.bytes, source.at + columns);
        let blanks =
            ending.iter().position(|&byte| !is_blank(byte)).filter(|&at| ending[at] == b'\n')?;
        let stride = columns + blanks + 1;
        let bottom = rows.min(top + if columns < 256 { 128 } else { 8 });
        let length = (bottom - top) * stride;
        if !source.has(length) {
            return None;
        }
        let (buffer, start) = (&source.bytes[..BUFFER], source.at);
        if let Some(cell) =
            (Rows { buffer, start, stride, top, bottom }).pack(self.legend, grid).ok()?
        {
            let byte = buffer[start + (cell.row as usize - top) * stride + cell.column as usize];
            if self.marked.is_some() || self.marker != Some(byte) || !self.size.contains(cell) {
                return None;
            }
            self.marked = Some(cell);
        }
        source.at += length;
        source.line += (bottom - top) as u64;
        Some(bottom)
    }

    /// Reads one band from row `top` on, in any form, and returns the row after it.
    #[inline(never)]
    fn copy_and_pack(
        &mut self,
        source: &mut Source,
        top: usize,
        grid: &mut Grid,
        buffer: &mut Vec<u8>,
    ) -> Result<usize> {
        let (stride, bottom) = (self.size.columns, self.size.rows.min(top + 8));
        buffer.resize(BUFFER, 0);
        for row in top..bottom {
            self.copy_row(source, row, &mut buffer[(row - top) * stride..][..stride])?;
            source.skip_newline();
        }
        // The copy holds open cells and walls only, so this has nothing to report.
        let _ = Rows { buffer, start: 0, stride, top, bottom }.pack(self.legend, grid);
        Ok(bottom)
    }

    /// Reads up to the end of a line, and writes it plainly to `cells`.
    fn copy_row(&mut self, source: &mut Source, row: usize, cells: &mut [u8]) -> Result<()> {
        let Legend { open, wall } = self.legend;
        let spaces_count = open == b' ';
        if if spaces_count { source.peek() } else { source.skip_lines() }.is_none() {
            return Err(source.unexpected(&("row ", row + 1, " of ", self.size.rows)));
        }
        cells.iter_mut().for_each(|cell| *cell = open);
        let mut count = 0;
        while let Some(byte) = source.peek().filter(|&byte| byte != b'\n') {
            let is_wall = byte.eq_ignore_ascii_case(&wall);
            if is_wall | byte.eq_ignore_ascii_case(&open) && count < cells.len() {
                cells[count] = if is_wall { wall } else { open };
                count += 1;
            } else if is_blank(byte) {
                // Among spaces that count, a tab has no sure width. It may only trail.
                if spaces_count && source.skip_blanks().map_or(false, |next| next != b'\n') {
                    return Err(self.misplaced(source, count, cells.len(), byte));
                } else if spaces_count {
                    break;
                }
            } else if Some(byte) == self.marker && self.marked.is_none() && count < cells.len() {
                self.marked = Some(Cell::new(row as isize, count as isize));
                count += 1;
            } else {
                return Err(self.misplaced(source, count, cells.len(), byte));
            }
            source.at += 1;
        }
        if count < cells.len() && !spaces_count {
            return Err(source.fault(&("a row of ", cells.len(), " cells"), &count));
        }
        Ok(())
    }

    #[cold]
    fn misplaced(&self, source: &mut Source, count: usize, width: usize, byte: u8) -> Error {
        if count == width {
            return source.unexpected(&("the end of the row after ", width, " cells"));
        }
        if Some(byte) == self.marker {
            return source.fault(&("one `", &[byte][..], "` in the grid"), &"a second");
        }
        let (open, wall) = (&[self.legend.open][..], &[self.legend.wall][..]);
        let expected = ("`", open, "` or `", wall, "` in column ", count + 1);
        if is_blank(byte) {
            return source.fault(&expected, &"a tab or a carriage return");
        }
        source.unexpected(&expected)
    }
}
