//! Numbers and words, each checked against what the statement allows.

use std::io::Read;
use std::ops::{Bound, RangeBounds};

use super::source::{is_blank, Source};
use super::{Error, Print, Result};

/// The longest word or number that can be read.
const LONGEST_WORD: usize = 60_000;

/// A problem's input, read a block at a time.
///
/// Every method takes `what` the statement calls the value, for the error message.
///
/// ```
/// use search_core::io::Input;
///
/// let mut input = Input::new(&b"3\r\n  -7 12"[..]);
/// assert_eq!(input.next_number("n", 1..=9).unwrap(), 3);
/// assert_eq!(input.next_integer("x", ..).unwrap(), -7);
/// let error = input.next_number("y", 0..10).unwrap_err();
/// assert_eq!(error.message(), "line 2: expected y (0 to 9), found `12`");
/// ```
pub struct Input {
    pub(super) source: Source,
    /// For rows that cannot be packed where they are.
    pub(super) scratch: Vec<u8>,
}

impl Input {
    /// Input that comes from `reader`. This waits for its first bytes.
    pub fn new(reader: impl Read + 'static) -> Input {
        Input { source: Source::new(Box::new(reader)), scratch: Vec::new() }
    }

    /// The next number, on this line or a later one. It cannot be negative.
    pub fn next_number(&mut self, what: &str, range: impl RangeBounds<usize>) -> Result<usize> {
        self.anywhere().number(what, range)
    }

    /// The next number, on this line or a later one. It may be negative.
    pub fn next_integer(&mut self, what: &str, range: impl RangeBounds<isize>) -> Result<isize> {
        self.anywhere().integer(what, range)
    }

    /// The next text without blanks, on this line or a later one, however long it is.
    pub fn next_word(&mut self, what: &str) -> Result<String> {
        let source = self.anywhere().source;
        let mut word = Vec::new();
        while let Some(byte) = source.peek().filter(|&byte| byte > b' ') {
            word.push(byte);
            source.at += 1;
        }
        if word.is_empty() {
            return Err(source.unexpected(&what));
        }
        String::from_utf8(word).map_err(|_| source.fault(&what, &"text that is not UTF-8"))
    }

    /// Whether only blanks are left.
    pub fn is_finished(&mut self) -> bool {
        let line = self.source.line;
        let finished = self.source.skip_lines().is_none();
        self.source.mid_line &= self.source.line == line;
        finished
    }

    /// The next line that is not blank. Nothing may be left on the current one.
    ///
    /// Reading a record from its own line catches a missing number where it is missing.
    #[inline(always)]
    pub fn line(&mut self) -> Result<Line<'_>> {
        let source = &mut self.source;
        let next = &source.bytes[source.at..source.at + 2];
        if next[0] == b'\n' && next[1] > b' ' {
            source.at += 1;
            source.line += 1;
        } else if source.mid_line || next[0] <= b' ' {
            self.finish_line()?;
            self.source.skip_lines();
        }
        self.source.mid_line = true;
        Ok(Line { source: &mut self.source })
    }

    /// An error on the line last read, for a rule that only the problem knows.
    pub fn error(&self, expected: impl Print, found: impl Print) -> Error {
        let past_a_grid = !self.source.mid_line && self.source.line > 1;
        Error::on_line(self.source.line - past_a_grid as u64, &expected, &found)
    }

    /// Moves to the start of the next line.
    #[inline]
    pub(super) fn finish_line(&mut self) -> Result<()> {
        let source = &mut self.source;
        if std::mem::replace(&mut source.mid_line, false) {
            match source.skip_blanks() {
                Some(b'\n') => source.skip_newline(),
                Some(_) if source.bytes[..source.at].ends_with(b"\r") => {
                    return Err(source.fault(&"LF or CRLF to end the line", &"CR alone"))
                }
                Some(_) => return Err(source.unexpected(&"the end of the line")),
                None => {}
            }
        }
        Ok(())
    }

    /// Describes any text that was not read, without waiting for more to be typed.
    pub(super) fn leftover(&mut self) -> Option<Error> {
        let source = &mut self.source;
        while source.ahead(1).is_some() {
            match source.peek()? {
                b'\n' => source.skip_newline(),
                byte if is_blank(byte) => source.at += 1,
                _ => return Some(source.unexpected(&"nothing after the last case")),
            }
        }
        None
    }

    #[inline]
    fn anywhere(&mut self) -> Line<'_> {
        self.source.mid_line = true;
        self.source.skip_lines();
        Line { source: &mut self.source }
    }
}

/// One line of an [`Input`].
pub struct Line<'a> {
    pub(super) source: &'a mut Source,
}

impl Line<'_> {
    /// The next number on this line. It cannot be negative.
    #[inline(always)]
    pub fn number(&mut self, what: &str, range: impl RangeBounds<usize>) -> Result<usize> {
        let limits = limits(range, 0, |limit| limit.min(MOST as usize) as isize);
        Ok(self.within(what, limits)? as usize)
    }

    /// The next number on this line. It may be negative.
    #[inline(always)]
    pub fn integer(&mut self, what: &str, range: impl RangeBounds<isize>) -> Result<isize> {
        self.within(what, limits(range, !MOST, |limit| limit))
    }

    /// Whether only blanks are left on this line.
    #[inline]
    pub fn is_at_end(&mut self) -> bool {
        self.source.skip_blanks().map_or(true, |byte| byte == b'\n')
    }

    #[inline(always)]
    fn within(&mut self, what: &str, (low, high): Limits) -> Result<isize> {
        self.take(|value| low <= value && value <= high).ok_or_else(|| self.refuse(what, low, high, ""))
    }

    /// Reads the next number, if there is one and it `fits`.
    #[inline(always)]
    pub(super) fn take(&mut self, fits: impl Fn(isize) -> bool) -> Option<isize> {
        let source = &mut *self.source;
        let short = short_number(&source.bytes[source.at..source.at + 16]);
        let (value, length) = if let Some(short) = short { short } else { any_number(source)? };
        if !fits(value) {
            return None;
        }
        source.at += length;
        Some(value)
    }

    #[cold]
    pub(super) fn refuse(&mut self, what: &str, low: isize, high: isize, or_else: &str) -> Error {
        let range = match (low == !MOST, high == MOST) {
            (true, true) => "a whole number".to_bytes(),
            (false, true) => (low, " or more").to_bytes(),
            _ => (low, " to ", high).to_bytes(),
        };
        self.source.unexpected(&(what, " (", &range[..], ")", or_else))
    }
}

/// The lowest and the highest value allowed.
type Limits = (isize, isize);

const MOST: isize = isize::max_value();

#[inline]
fn limits<T: Copy>(range: impl RangeBounds<T>, least: isize, cast: fn(T) -> isize) -> Limits {
    let limit = |bound: Bound<&T>, inwards, otherwise| match bound {
        Bound::Included(&limit) => cast(limit),
        Bound::Excluded(&limit) => cast(limit).saturating_add(inwards),
        Bound::Unbounded => otherwise,
    };
    (limit(range.start_bound(), 1, least), limit(range.end_bound(), -1, MOST))
}

/// The value of up to nine digits that a blank follows, and their length with a space or CR after them.
#[inline(always)]
fn short_number(text: &[u8]) -> Option<(isize, usize)> {
    let digit = |at: usize| usize::from(text[at].wrapping_sub(b'0'));
    if digit(0) > 9 {
        return None;
    }
    // One digit or two is a toss-up in most inputs, so no branch asks which.
    let two = (digit(1) <= 9) as usize;
    let (mut value, mut end) = (digit(0) + two * (9 * digit(0) + digit(1)), 1 + two);
    loop {
        match text[end] {
            b'\n' => return Some((value as isize, end)),
            b' ' | b'\r' => return Some((value as isize, end + 1)),
            b'0'..=b'9' if end < 9 => value = value * 10 + digit(end),
            _ => return None,
        }
        end += 1;
    }
}

/// The value and length of the next word, if it is a number that does not overflow.
#[inline(never)]
fn any_number(source: &mut Source) -> Option<(isize, usize)> {
    source.skip_blanks();
    let word = source.word(LONGEST_WORD);
    // A Ctrl-Z may end the input right after the digits.
    let word = word.split(|&byte| byte == 0x1a).next()?;
    let value = std::str::from_utf8(word).ok()?.parse().ok()?;
    Some((value, word.len())).filter(|_| word.len() < LONGEST_WORD)
}
