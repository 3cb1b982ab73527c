//! Values in any layout, and the lines that close a list.

use std::io::Read;
use std::ops::{RangeBounds, RangeInclusive};

use super::source::{Source, SLACK};
use super::text::is_blank;
use super::{digits, Error, Line, Print, Result, Value};
use crate::grids::{Cell, Size};
use crate::space::bits_of;

/// So many values fit in 64 bytes, each with a space.
const MOST_IN_A_BLOCK: usize = 32;

/// A problem's input, read a block at a time.
///
/// A value is read by its type, with `what` the statement calls it and a range. Those make the error
/// message. The range is what your program can handle, not what the statement says: judges' data
/// often goes beyond its statement. Give `..` if any value will do.
///
/// ```
/// use search_core::io::Input;
///
/// let mut input = Input::new(&b"2\r\n  -7 0.5 x hello 12"[..]);
/// let n: usize = input.read("n", ..).unwrap();
/// assert_eq!(input.list(n, "a weight", -1e9..1e9).unwrap(), [-7.0, 0.5]);
/// assert_eq!(input.read("a letter", 'a'..='z').unwrap(), 'x');
/// let name: String = input.read("a name", ..).unwrap();
/// assert_eq!(name, "hello");
/// let error = input.read("y", 0..10).unwrap_err();
/// assert_eq!(error.message(), "line 2: expected y (0 to 9), found `12`");
/// ```
pub struct Input {
    pub(super) source: Source,
}

impl Input {
    /// Input that comes from `reader`. This waits for its first bytes.
    pub fn new(reader: impl Read + 'static) -> Input {
        Input { source: Source::new(Box::new(reader)) }
    }

    /// The next value, on this line or a later one. `range` is what your program can handle.
    #[inline(always)]
    pub fn read<T: Value>(&mut self, what: &str, range: impl RangeBounds<T>) -> Result<T> {
        self.anywhere().read_here(what, range)
    }

    /// The next `count` values, on any lines.
    pub fn list<T: Value>(
        &mut self,
        count: usize,
        what: &str,
        range: impl RangeBounds<T> + Clone,
    ) -> Result<Vec<T>> {
        let mut values = Vec::new();
        while values.len() < count {
            values.push(self.read(what, range.clone())?);
            if count - values.len() >= MOST_IN_A_BLOCK {
                self.read_blocks(&mut values, count, &range);
            }
            self.read_plain_values(&mut values, count, &range);
        }
        Ok(values)
    }

    /// Reads most of a long line. It first finds the spaces of a whole block, so that the processor can parse a
    /// value before it knows where the last one ended.
    #[inline(never)]
    fn read_blocks<T: Value>(&mut self, values: &mut Vec<T>, count: usize, range: &impl RangeBounds<T>) {
        let source = &mut self.source;
        while count - values.len() >= MOST_IN_A_BLOCK
            && source.at + 64 < source.end
            && source.bytes[source.at] == b' '
        {
            let (block, mut start) = (&source.bytes[source.at + 1..][..64 + SLACK], 0);
            let spaces = digits::spaces(block);
            // Single digits are quicker one by one.
            if spaces == 0xaaaa_aaaa_aaaa_aaaa {
                return;
            }
            for end in bits_of(spaces) {
                match T::parse_exactly(&block[start..], end - start) {
                    Some(value) if range.contains(&value) => values.push(value),
                    _ => break,
                }
                start = end + 1;
            }
            if start == 0 {
                return;
            }
            source.at += start;
        }
    }

    /// Reads on while one space stands between values. With the cursor in a register, that takes half the time.
    #[inline(never)]
    fn read_plain_values<T: Value>(
        &mut self,
        values: &mut Vec<T>,
        count: usize,
        range: &impl RangeBounds<T>,
    ) {
        let (bytes, mut at) = (&self.source.bytes[..], self.source.at);
        let mut after = bytes[at];
        for _ in values.len()..count {
            let text = match bytes.get(at + 1..at + 1 + SLACK) {
                Some(text) if after == b' ' => text,
                _ => break,
            };
            match T::parse_quickly(text) {
                Some((value, length))
                    if (text[length] == b' ' || text[length] == b'\n') && range.contains(&value) =>
                {
                    values.push(value);
                    after = text[length];
                    at += 1 + length;
                }
                _ => break,
            }
        }
        self.source.at = at;
    }

    /// The number of rows and then of columns, each from 1 to `longest`, on any lines.
    #[inline]
    pub fn size(&mut self, longest: usize) -> Result<Size> {
        let rows = self.read("the number of rows", 1..=longest)?;
        Ok(Size::new(rows, self.read("the number of columns", 1..=longest)?))
    }

    /// A row and then a column, counted from 0, of a cell inside `size`, on any lines.
    #[inline]
    pub fn cell_inside(&mut self, size: Size) -> Result<Cell> {
        let row = self.read("a row number", 0..size.rows as isize)?;
        Ok(Cell::new(row, self.read("a column number", 0..size.columns as isize)?))
    }

    /// Reads the number of cases, and counts them from 1.
    pub fn cases(&mut self) -> Result<RangeInclusive<u64>> {
        Ok(1..=self.read("the number of cases", ..)?)
    }

    /// The next line that is not blank. Nothing may be left on the current one.
    ///
    /// Reading a record from its own line catches a missing number where it is missing.
    #[inline(always)]
    pub fn line(&mut self) -> Result<Line<'_>> {
        if self.source.start_line()?.is_none() {
            self.source.skip_lines();
        }
        self.source.mid_line = true;
        Ok(Line { source: &mut self.source })
    }

    /// Whether the cases are over: `closing` comes next and ends its line, or the input has ended without it.
    ///
    /// ```
    /// use search_core::io::Input;
    ///
    /// let mut input = Input::new(&b"0 5\n0  0\n"[..]);
    /// assert!(!input.closes_with("0 0").unwrap());
    /// assert_eq!(input.list(2, "a number", 0..10).unwrap(), [0, 5]);
    /// assert!(input.closes_with("0 0").unwrap());
    /// ```
    #[inline(always)]
    pub fn closes_with(&mut self, closing: &'static str) -> Result<bool> {
        Ok(self.may_be(closing)? && (self.skips_words(closing) || self.source.at == self.source.end))
    }

    /// Like [`Input::closes_with`], for a list inside a case, which the input's end does not close.
    #[inline(always)]
    pub fn skips_line(&mut self, closing: &'static str) -> Result<bool> {
        Ok(self.may_be(closing)? && self.skips_words(closing))
    }

    /// Moves to the next line if this one is used up, and tells at a glance whether `closing` may come next.
    #[inline(always)]
    fn may_be(&mut self, closing: &'static str) -> Result<bool> {
        if self.source.line_goes_on() {
            return Ok(true);
        }
        let first = self.source.start_line()?;
        self.source.not_closing = (self.source.at, closing);
        Ok(first.is_none() || first == closing.bytes().next())
    }

    /// Whether the next text, to the end of its line, is the words of `closing`. Then they count as read.
    #[inline(never)]
    fn skips_words(&mut self, closing: &str) -> bool {
        let source = &mut self.source;
        let start = source.distance_to_text().unwrap_or(0);
        source.not_closing.0 = source.at + start;
        let mut distance = start;
        // A line may end in blanks, and one blank is as good as several.
        for wanted in closing.bytes().chain(Some(b'\n')) {
            let mut next = source.look(distance);
            let is_at_a_gap = is_blank(next.0);
            while is_blank(next.0) && wanted <= b' ' {
                distance += next.1;
                next = source.look(distance);
            }
            if wanted == b' ' && is_at_a_gap {
                continue;
            }
            if next.0 != wanted {
                return false;
            }
            if wanted != b'\n' {
                distance += 1;
            }
        }
        source.skip_lines();
        source.at += distance - start;
        source.mid_line = true;
        true
    }

    /// Whether only blanks are left.
    pub fn is_finished(&mut self) -> bool {
        self.source.distance_to_text().is_none()
    }

    /// An error on the line last read, for a rule that only the problem knows.
    #[cold]
    pub fn error(&self, expected: impl Print, found: impl Print) -> Error {
        Error::on_line(self.last_line(), &expected.to_bytes(), &found.to_bytes())
    }

    /// Reading a grid ends at the start of the line after it.
    pub(super) fn last_line(&self) -> u64 {
        if self.source.mid_line {
            self.source.line
        } else {
            (self.source.line - 1).max(1)
        }
    }

    /// Describes any text that was not read, without waiting for more to be typed.
    pub(super) fn leftover(&mut self) -> Option<Error> {
        let source = &mut self.source;
        while source.ahead(1).is_some() {
            match source.peek()? {
                b'\n' => source.skip_newline(),
                byte if is_blank(byte) => source.at += 1,
                _ => return Some(source.unexpected(b"nothing after the last case")),
            }
        }
        None
    }

    #[inline(always)]
    fn anywhere(&mut self) -> Line<'_> {
        self.source.mid_line = true;
        self.source.skip_lines();
        Line { source: &mut self.source }
    }
}
