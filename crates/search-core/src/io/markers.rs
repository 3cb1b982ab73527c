//! The cells of a grid that the input must have so many of, such as its start.

use super::{Error, Input, Print, Result};
use crate::blocks;
use crate::grids::{Matrix, Shape};

impl Input {
    /// Like [`Input::characters`], for a maze whose start and goal are the last two letters of `alphabet`.
    /// Returns their cells too. Each must be there once, as for [`Matrix::only`].
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let mut input = Input::new(&b"T.#\n#.S\n"[..]);
    /// let (_maze, start, goal) = input.maze(Size::new(2, 3), b".#ST").unwrap();
    /// assert_eq!((start, goal), (Cell::new(1, 2), Cell::new(0, 0)));
    /// ```
    ///
    /// # Panics
    ///
    /// If the alphabet has fewer than two letters.
    ///
    /// # Cost
    ///
    /// One look at each cell both checks it and finds the ends. Where the search is short, whole runs are a
    /// fifth quicker than with `characters` and `only`.
    #[inline(always)]
    #[allow(clippy::type_complexity)]
    pub fn maze<N: Shape>(&mut self, size: N, alphabet: &[u8]) -> Result<(Matrix<u8, N>, N::Cell, N::Cell)> {
        assert!(alphabet.len() >= 2, "a maze's alphabet must end with its start and its goal");
        let (tiles, ends) = alphabet.split_at(alphabet.len() - 2);
        let is_no_tile = |cell| tiles.iter().fold(true, |is_none, &tile| is_none & (cell != tile));
        let (mut places, mut count, mut checked) = ([None; 2], 0, 0);
        let maze = self.checked_characters(size, alphabet, |cells, first| {
            blocks::each(cells, first, is_no_tile, |place| {
                count += 1;
                if let Some(end) = ends.iter().position(|&end| end == cells[place]) {
                    places[end] = Some(place);
                }
            });
            let are_right = count == places.iter().flatten().count();
            checked = if are_right { cells.len() } else { 0 };
            are_right
        })?;
        let (start, goal) = match places {
            [Some(start), Some(goal)] if checked == maze.values().len() => {
                (size.state_at(start), size.state_at(goal))
            }
            _ => (maze.only(ends[0])?, maze.only(ends[1])?),
        };
        Ok((maze, start, goal))
    }
}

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
        let mut count = 0;
        let note = |place| {
            visit(place);
            count += 1;
        };
        blocks::each(self.values(), 0, |cell| cell == marker, note);
        count
    }

    #[cold]
    fn miscounted(&self, wanted: impl Print, marker: u8, count: usize) -> Error {
        let expected = (wanted, " `", &[marker][..], "` in the grid that ends here");
        let found = if count == 0 { "none".to_bytes() } else { count.to_bytes() };
        Error::on_line(self.last_line, &expected.to_bytes(), &found)
    }
}
