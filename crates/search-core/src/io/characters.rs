//! Grids of characters and of numbers, read into a [`Matrix`].

use std::ops::RangeBounds;

use super::rows::{stride, RowReader};
use super::source::{Source, SLACK};
use super::text::is_blank;
use super::{Input, Result, Value};
use crate::blocks::BLOCK;
use crate::grids::{Matrix, Shape, MAX_SIDE};

/// The most cells that a matrix in the input may have. No side may be longer than [`MAX_SIDE`].
pub const MAX_CELLS: usize = 2 * MAX_SIDE * MAX_SIDE;

impl Input {
    /// A grid of the characters of `alphabet`, starting on the next line. In three dimensions the
    /// layers follow each other.
    ///
    /// Blanks between cells and blank lines between rows are skipped, unless the alphabet has a
    /// space: then they count, and a short row is taken to have lost its trailing spaces. A capital
    /// may also come small, unless that is another letter of the alphabet.
    ///
    /// ```
    /// use search_core::grid::{Cell, Size};
    /// use search_core::io::Input;
    ///
    /// let mut input = Input::new(&b"S.#\n#.T\n"[..]);
    /// let maze = input.characters(Size::new(2, 3), b".#ST").unwrap();
    /// assert_eq!(maze[Cell::new(0, 2)], b'#');
    /// assert_eq!(maze.only(b'T').unwrap(), Cell::new(1, 2));
    /// ```
    #[inline]
    pub fn characters<N: Shape>(&mut self, size: N, alphabet: &[u8]) -> Result<Matrix<u8, N>> {
        self.checked_characters(size, alphabet, |cells, first| are_all_in(alphabet, &cells[first..]))
    }

    /// `are_right` is shown the cells so far, and says whether those from a first one on can stay as they were
    /// copied. If not, the rest is read with care.
    #[inline(always)]
    pub(super) fn checked_characters<N: Shape>(
        &mut self,
        size: N,
        alphabet: &[u8],
        mut are_right: impl FnMut(&[u8], usize) -> bool,
    ) -> Result<Matrix<u8, N>> {
        let (area, columns) = (self.checked_area(size)?, size.sides()[2]);
        self.source.finish_line()?;
        let mut cells = Vec::with_capacity(area + SLACK);
        while cells.len() < area
            && copy_plain_rows(&mut self.source, columns, area, alphabet, &mut cells, &mut are_right)
        {
        }
        if cells.len() < area {
            read_any_rows(&mut self.source, columns, area, alphabet, &mut cells)?;
        }
        let matrix = self.matrix(size, cells);
        record!(let matrix = matrix.read_as(true, |&cell| vec![cell]));
        Ok(matrix)
    }

    /// A grid of values with blanks between them, on any lines.
    pub fn numbers<T: Value, N: Shape>(
        &mut self,
        size: N,
        what: &str,
        range: impl RangeBounds<T> + Clone,
    ) -> Result<Matrix<T, N>> {
        let area = self.checked_area(size)?;
        let values = self.list(area, what, range)?;
        let matrix = self.matrix(size, values);
        record!(let matrix = matrix.read_as(false, |value| value.to_string().into_bytes()));
        Ok(matrix)
    }

    #[inline]
    fn checked_area(&self, size: impl Shape) -> Result<usize> {
        if size.sides().iter().any(|&side| side > MAX_SIDE) || size.state_count() > MAX_CELLS as u64 {
            return Err(
                self.error(("sides up to ", MAX_SIDE, " and up to ", MAX_CELLS, " cells"), "a larger grid")
            );
        }
        Ok(size.state_count() as usize)
    }

    #[inline]
    fn matrix<T, N: Shape>(&self, size: N, values: Vec<T>) -> Matrix<T, N> {
        let mut matrix = Matrix::new(size, values);
        matrix.last_line = self.last_line();
        matrix
    }
}

/// Copies the rows at hand that are faultless and end alike, and returns whether there were any.
#[inline]
fn copy_plain_rows(
    source: &mut Source,
    columns: usize,
    area: usize,
    alphabet: &[u8],
    cells: &mut Vec<u8>,
    mut are_right: impl FnMut(&[u8], usize) -> bool,
) -> bool {
    if !cells.is_empty() && !alphabet.contains(&b' ') {
        source.skip_lines();
    }
    let stride = match stride(source, columns) {
        Some(stride) => stride,
        None => return false,
    };
    let (before, mut at, mut rows) = (cells.len(), source.at, 0);
    while cells.len() < area && at + stride <= source.end {
        let row = &source.bytes[at..at + stride + SLACK];
        if row[stride - 1] != b'\n' || !row[columns..stride - 1].iter().all(|&byte| is_blank(byte)) {
            break;
        }
        // A copy of a fixed length needs no call.
        if columns <= SLACK {
            let length = cells.len() + columns;
            cells.extend_from_slice(&row[..SLACK]);
            cells.truncate(length);
        } else {
            cells.extend_from_slice(&row[..columns]);
        }
        at += stride;
        rows += 1;
    }
    if !are_right(cells, before) {
        cells.truncate(before);
        return false;
    }
    source.at = at;
    source.line += rows;
    rows > 0
}

#[inline(never)]
fn read_any_rows(
    source: &mut Source,
    columns: usize,
    area: usize,
    alphabet: &[u8],
    cells: &mut Vec<u8>,
) -> Result<()> {
    let reader = RowReader::new(alphabet, area / columns);
    for row in cells.len() / columns..area / columns {
        cells.resize((row + 1) * columns, 0);
        reader.read(source, row, &mut cells[row * columns..])?;
        source.skip_newline();
    }
    Ok(())
}

#[inline]
fn are_all_in(alphabet: &[u8], cells: &[u8]) -> bool {
    if cells.len() < BLOCK {
        return cells.iter().all(|cell| alphabet.contains(cell));
    }
    let mut strangers = [0; BLOCK];
    // The last block may overlap the one before it.
    for block in cells.chunks_exact(BLOCK).chain(Some(&cells[cells.len() - BLOCK..])) {
        let mut is_strange = [1; BLOCK];
        for &letter in alphabet {
            for (is_strange, &cell) in is_strange.iter_mut().zip(&block[..BLOCK]) {
                *is_strange &= u8::from(cell != letter);
            }
        }
        for (stranger, &is_strange) in strangers.iter_mut().zip(&is_strange[..]) {
            *stranger |= is_strange;
        }
    }
    strangers.iter().fold(0, |any, &stranger| any | stranger) == 0
}
