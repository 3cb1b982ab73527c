//! The cells of a grid that the input must have so many of, such as its start.

use super::{Error, Print, Result};
use crate::blocks::{self, BLOCK};
use crate::grid::{Matrix, Shape};

impl<N: Shape> Matrix<u8, N> {
    /// The one cell that holds `marker`. If there is none or a second, that is an error in the input.
    #[inline]
    pub fn only(&self, marker: u8) -> Result<N::Cell> {
        let mut place = 0;
        let count = self.count(marker, |found| place = found);
        if count != 1 {
            return Err(self.miscounted("one", marker, count));
        }
        Ok(self.size().state_at(place))
    }

    /// The cells that hold `marker`. If there are more than `most`, that is an error in the input.
    pub fn at_most(&self, most: usize, marker: u8) -> Result<Vec<N::Cell>> {
        let mut cells = Vec::new();
        let count = self.count(marker, |place| {
            if cells.len() < most {
                cells.push(self.size().state_at(place));
            }
        });
        if count > most {
            return Err(self.miscounted(("at most ", most), marker, count));
        }
        Ok(cells)
    }

    /// Shows `visit` the number of each cell that holds `marker`, and returns how many they are.
    #[inline]
    fn count(&self, marker: u8, mut visit: impl FnMut(usize)) -> usize {
        let (cells, is_marker) = (self.values(), |cell| cell == marker);
        let (mut count, mut first) = (0, 0);
        while first < cells.len() {
            if blocks::may_hold(cells, first, is_marker) {
                let mut found = blocks::bits(cells, first, is_marker);
                while found != 0 {
                    record!(self.origin.find(first + found.trailing_zeros() as usize));
                    visit(first + found.trailing_zeros() as usize);
                    count += 1;
                    found &= found - 1;
                }
            }
            first += BLOCK;
        }
        count
    }

    #[cold]
    fn miscounted(&self, wanted: impl Print, marker: u8, count: usize) -> Error {
        let expected = (wanted, " `", &[marker][..], "` in the grid that ends here");
        let found = if count == 0 { "none".to_bytes() } else { count.to_bytes() };
        Error::on_line(self.last_line, &expected.to_bytes(), &found)
    }
}
