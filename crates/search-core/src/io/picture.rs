//! Grids drawn as rows of characters.
//!
//! Rows that all end alike are packed straight from the input's buffer. Any others are first
//! copied into that form, eight at a time, which is also where faults get their message.

use super::pack::{pack, sixteen};
use super::source::{is_blank, Source, REACH};
use super::{Input, Result};
use crate::grid::{Cell, Grid, Size, MAX_SIDE};

/// The characters that a grid is drawn with. A capital letter for a wall may also come small.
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
        self.picture(grid, size, Picture { legend, marker: None, marked: None }).map(drop)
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
        let picture = Picture { legend, marker: Some(marker), marked: None };
        let missing = ("one `", &[marker][..], "` in the grid that ends here");
        self.picture(grid, size, picture)?.ok_or_else(|| self.error(missing, "none"))
    }

    #[inline]
    fn picture(&mut self, grid: &mut Grid, size: Size, mut picture: Picture) -> Marked {
        if size.columns > MAX_SIDE || size.rows > MAX_SIDE {
            return Err(self.error(("sides up to ", MAX_SIDE), "a longer one"));
        }
        grid.reset(size);
        self.finish_line()?;
        let mut top = 0;
        while top < size.rows {
            top = match picture.pack_in_place(&mut self.source, top, grid) {
                Some(bottom) => bottom,
                None => picture.copy_and_pack(self, top, grid)?,
            };
        }
        Ok(picture.marked)
    }
}

type Marked = Result<Option<Cell>>;

struct Picture {
    legend: Legend,
    marker: Option<u8>,
    marked: Option<Cell>,
}

impl Picture {
    /// Reads some bands from row `top` on, if their rows are faultless and end alike, and returns
    /// the row after them.
    #[inline]
    fn pack_in_place(&mut self, source: &mut Source, top: usize, grid: &mut Grid) -> Option<usize> {
        let Size { rows, columns } = grid.size();
        // Whole bands, and few enough to fit the window.
        let bottom = rows.min(top + if columns < 256 { 128 } else { 8 });
        let ending = sixteen(source.ahead(columns + 1)?, columns);
        let blanks = ending.iter().position(|&byte| !is_blank(byte))?;
        let stride = columns + 1 + Some(blanks).filter(|&at| ending[at] == b'\n')?;
        let text = source.ahead((bottom - top) * stride)?;
        if let Some(cell) = pack(text, stride, top..bottom, self.legend, grid).ok()? {
            let byte = sixteen(text, (cell.row as usize - top) * stride + cell.column as usize)[0];
            if self.marked.is_some() || self.marker != Some(byte) || !grid.size().contains(cell) {
                return None;
            }
            self.marked = Some(cell);
        }
        source.at += (bottom - top) * stride;
        source.line += (bottom - top) as u64;
        Some(bottom)
    }

    /// Reads one band from row `top` on, in any form, and returns the row after it.
    #[inline(never)]
    fn copy_and_pack(&mut self, input: &mut Input, top: usize, grid: &mut Grid) -> Result<usize> {
        let (Size { rows, columns }, source) = (grid.size(), &mut input.source);
        let band = top..rows.min(top + 8);
        input.scratch.resize(REACH, 0);
        for row in band.clone() {
            let first = if self.legend.open == b' ' { source.peek() } else { source.skip_lines() };
            first.ok_or_else(|| source.unexpected(&("row ", row + 1, " of ", rows)))?;
            self.copy_row(source, row, &mut input.scratch[(row - top) * columns..][..columns])?;
            source.skip_newline();
        }
        // The copy holds open cells and walls only, so this has nothing to report.
        let _ = pack(&input.scratch, columns, band.clone(), self.legend, grid);
        Ok(band.end)
    }

    /// Reads up to the end of a line, and writes it plainly to `cells`.
    fn copy_row(&mut self, source: &mut Source, row: usize, cells: &mut [u8]) -> Result<()> {
        let Legend { open, wall } = self.legend;
        let (width, mut count, mut ended) = (cells.len(), 0, false);
        // What each byte stands for. A space that does not count is 1, and any other byte 0.
        let mut meanings = [0; 256];
        for &(byte, meaning) in &[(b' ', 1), (open, open), (wall, wall), (wall.to_ascii_lowercase(), wall)] {
            meanings[usize::from(byte)] = meaning;
        }
        while let Some(byte) = source.peek().filter(|&byte| byte != b'\n') {
            let (text, mut taken) = (&source.bytes[source.at..], 0);
            while count < width && !ended && meanings[usize::from(text[taken])] > 0 {
                cells[count] = meanings[usize::from(text[taken])];
                count += (cells[count] > 1) as usize;
                taken += 1;
            }
            if taken > 0 {
                source.at += taken - 1;
            } else if is_blank(byte) {
                // Among spaces that count, a tab has no sure width. It may only trail.
                ended = open == b' ';
            } else if count == width {
                return Err(source.unexpected(&("the end of the row after ", width, " cells")));
            } else if Some(byte) != self.marker || ended {
                let cell = ("`", &[open][..], "` or `", &[wall][..], "` in column ", count + 1);
                return Err(if ended { source.fault(&cell, &"a tab") } else { source.unexpected(&cell) });
            } else if self.marked.replace(Cell::new(row as isize, count as isize)).is_some() {
                return Err(source.fault(&("one `", &[byte][..], "` in the grid"), &"a second"));
            } else {
                cells[count] = open;
                count += 1;
            }
            source.at += 1;
        }
        if count < width && open != b' ' {
            return Err(source.fault(&("a row of ", width, " cells"), &count));
        }
        cells[count..].iter_mut().for_each(|cell| *cell = open);
        Ok(())
    }
}
