//! Values that must stand on one line.

use std::ops::RangeBounds;

use super::source::{Source, SLACK};
use super::{Error, Print, Result, Value};
use crate::grids::{Cell, Size};

/// A number of so many characters may be too large for 64 bits.
const LONG_NUMBER: usize = 19;

/// One line of an [`Input`](super::Input).
pub struct Line<'a> {
    pub(super) source: &'a mut Source,
}

impl Line<'_> {
    /// The next value on this line. See [`Input::read`](super::Input::read).
    #[inline(always)]
    pub fn read<T: Value>(&mut self, what: &str, range: impl RangeBounds<T>) -> Result<T> {
        let source = &mut *self.source;
        if source.bytes[source.at] == b' ' {
            source.at += 1;
        }
        self.read_here(what, range)
    }

    /// Is quick if the value starts at the cursor.
    #[inline(always)]
    pub(super) fn read_here<T: Value>(&mut self, what: &str, range: impl RangeBounds<T>) -> Result<T> {
        let source = &mut *self.source;
        let text = &source.bytes[source.at..][..SLACK];
        if let Some((value, length)) = T::parse_quickly(text) {
            let after = text[length];
            if (after == b'\n' || after == b' ' || after == b'\r') && range.contains(&value) {
                source.at += length;
                return Ok(value);
            }
        }
        self.read_slowly(what, range)
    }

    #[inline(never)]
    fn read_slowly<T: Value>(&mut self, what: &str, range: impl RangeBounds<T>) -> Result<T> {
        self.source.skip_blanks();
        match T::parse(self.source.word(T::LONGEST)) {
            Some((value, length)) if range.contains(&value) => {
                self.source.at += length;
                Ok(value)
            }
            _ => {
                let is_long = self.source.word(LONG_NUMBER).len() == LONG_NUMBER;
                Err(self.refuse(what, &T::describe(&range, is_long)))
            }
        }
    }

    #[cold]
    fn refuse(&mut self, what: &str, allowed: &[u8]) -> Error {
        let mut expected =
            if allowed.is_empty() { what.to_bytes() } else { (what, " (", allowed, ")").to_bytes() };
        let (place, closing) = self.source.not_closing;
        if place == self.source.at && !closing.is_empty() {
            expected = (&expected[..], " or the closing `", closing, "`").to_bytes();
        }
        self.source.unexpected(&expected)
    }

    /// The next `count` values on this line.
    pub fn list<T: Value>(
        &mut self,
        count: usize,
        what: &str,
        range: impl RangeBounds<T> + Clone,
    ) -> Result<Vec<T>> {
        (0..count).map(|_| self.read(what, range.clone())).collect()
    }

    /// `rows columns`, each from 1 to `longest`.
    #[inline]
    pub fn size(&mut self, longest: usize) -> Result<Size> {
        let rows = self.read("the number of rows", 1..=longest)?;
        Ok(Size::new(rows, self.read("the number of columns", 1..=longest)?))
    }

    /// `row column`, counted from 0. The cell may be anywhere.
    #[inline(always)]
    pub fn cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(self.read("a row number", ..)?, self.read("a column number", ..)?))
    }

    /// `row column`, counted from 0, of a cell inside `size`.
    #[inline]
    pub fn cell_inside(&mut self, size: Size) -> Result<Cell> {
        let row = self.read("a row number", 0..size.rows as isize)?;
        Ok(Cell::new(row, self.read("a column number", 0..size.columns as isize)?))
    }

    /// The rest of this line, without the blanks at its ends.
    pub fn rest(&mut self) -> Result<String> {
        let mut text = Vec::new();
        self.source.skip_blanks();
        while let Some(byte) = self.source.peek().filter(|&byte| byte != b'\n') {
            text.push(byte);
            self.source.at += 1;
        }
        match std::str::from_utf8(&text) {
            Ok(text) => Ok(text.trim_end().to_owned()),
            Err(_) => Err(self.source.fault(b"a line of text", b"text that is not UTF-8")),
        }
    }

    /// Whether only blanks are left on this line.
    #[inline]
    pub fn is_at_end(&mut self) -> bool {
        self.source.skip_blanks().map_or(true, |byte| byte == b'\n')
    }
}
