//! The text of a grid's cells, for a picture.

use super::Print;
use crate::grids::{Grid, Matrix, Shape};
use crate::record::{log, Origin};

impl<T, N: Shape> Matrix<T, N> {
    /// It has just been read. `text` gives the bytes of a cell.
    pub(super) fn read_as(mut self, is_text: bool, text: impl Fn(&T) -> Vec<u8>) -> Self {
        self.origin = Origin::read(self.size().sides(), is_text, || self.values().iter().map(text).collect());
        self
    }

    /// Writes it as it is now, and returns its number.
    #[doc(hidden)]
    pub fn record_as_a_map(&self) -> Option<usize>
    where
        T: Print,
    {
        let has_letters = self.origin.is_text && std::any::type_name::<T>() == "u8";
        let text = |value: &T| match String::from_utf8_lossy(&value.to_bytes()).parse() {
            Ok(letter @ b' '..=b'~') if has_letters => vec![letter],
            _ => value.to_bytes(),
        };
        log::write_grid(self.size().sides(), false, || self.values().iter().map(text).collect())
    }
}

impl Grid {
    #[doc(hidden)]
    pub fn record_as_a_map(&self) -> Option<usize> {
        Matrix::from_fn(self.size(), |cell| if self.is_open(cell) { '.' } else { '#' }).record_as_a_map()
    }
}
