//! Moving over blanks and the ends of lines, and saying what stands where it should not.

use super::source::Source;
use super::text::{describe, is_blank};
use super::Error;

/// The most characters that an error quotes.
const LONGEST_QUOTE: usize = 40;

impl Source {
    /// Moves to the next byte that is not blank, on this line, and returns it.
    #[inline]
    pub fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            match self.peek() {
                Some(byte) if is_blank(byte) => self.at += 1,
                next => return next,
            }
        }
    }

    /// Moves to the next byte that is not blank, on any line, and returns it.
    #[inline(always)]
    pub fn skip_lines(&mut self) -> Option<u8> {
        match self.bytes[self.at..][..3] {
            [gap, next, _] if (gap == b' ' || gap == b'\n') && next.is_ascii_graphic() => {
                self.at += 1;
                self.line += u64::from(gap == b'\n');
                Some(next)
            }
            [next, _, _] if next.is_ascii_graphic() => Some(next),
            [b'\r', b'\n', next] if next.is_ascii_graphic() => {
                self.at += 2;
                self.line += 1;
                Some(next)
            }
            _ => self.skip_lines_slowly(),
        }
    }

    #[inline(never)]
    fn skip_lines_slowly(&mut self) -> Option<u8> {
        loop {
            match self.skip_blanks() {
                Some(b'\n') => self.skip_newline(),
                next => return next,
            }
        }
    }

    /// Steps over the end of a line, which the last line may lack.
    #[inline]
    pub fn skip_newline(&mut self) {
        self.at = self.end.min(self.at + 1);
        self.line += 1;
    }

    /// Moves to the start of the next line, and returns its first byte if that is visible.
    #[inline(always)]
    pub fn start_line(&mut self) -> Result<Option<u8>, Error> {
        if self.mid_line {
            if self.bytes[self.at] != b'\n' {
                return self.start_line_slowly();
            }
            self.at += 1;
            self.line += 1;
            self.mid_line = false;
        }
        Ok(Some(self.bytes[self.at]).filter(u8::is_ascii_graphic))
    }

    #[inline(never)]
    fn start_line_slowly(&mut self) -> Result<Option<u8>, Error> {
        self.finish_line()?;
        Ok(self.peek().filter(u8::is_ascii_graphic))
    }

    /// Whether more text follows on the line from which a value was read.
    #[inline(always)]
    pub fn line_goes_on(&mut self) -> bool {
        self.mid_line && self.bytes[self.at] != b'\n' && self.skip_spaces() > Some(b' ')
    }

    /// Unlike [`Source::skip_blanks`], this stops at a CR, which may be meant to end the line.
    #[inline(never)]
    fn skip_spaces(&mut self) -> Option<u8> {
        while let Some(b' ') | Some(b'\t') = self.peek() {
            self.at += 1;
        }
        self.peek()
    }

    /// How far it is to the next text, on any line, or `None` if the input ends first. The blanks
    /// before that text stay unread, since they may be the cells of a grid.
    #[inline(never)]
    pub fn distance_to_text(&mut self) -> Option<usize> {
        let mut distance = 0;
        loop {
            match self.look(distance) {
                (byte, length) if length > 0 && (is_blank(byte) || byte == b'\n') => distance += length,
                (byte, _) if byte > b' ' => return Some(distance),
                // It is the end or a Ctrl-Z, which only reading on can tell from other text.
                _ => return self.skip_lines().map(|_| 0),
            }
        }
    }

    /// Moves to the start of the next line, unless it is at the start of one.
    #[inline]
    pub fn finish_line(&mut self) -> Result<(), Error> {
        if self.mid_line {
            let mut last_blank = b' ';
            while let Some(byte) = self.peek().filter(|&byte| byte != b'\n') {
                if !is_blank(byte) {
                    return Err(self.unfinished_line(last_blank));
                }
                last_blank = byte;
                self.at += 1;
            }
            self.skip_newline();
            self.mid_line = false;
        }
        Ok(())
    }

    #[cold]
    fn unfinished_line(&mut self, last_blank: u8) -> Error {
        if last_blank == b'\r' {
            self.fault(b"LF or CRLF to end the line", b"CR alone")
        } else {
            self.unexpected(b"the end of the line")
        }
    }

    /// An error that quotes the word at the cursor.
    #[cold]
    pub fn unexpected(&mut self, expected: &[u8]) -> Error {
        self.quoting(expected, LONGEST_QUOTE)
    }

    /// An error that quotes up to `most` characters at the cursor.
    #[cold]
    #[inline(never)]
    pub fn quoting(&mut self, expected: &[u8], most: usize) -> Error {
        let error = match self.peek() {
            None => self.fault(expected, b"the end of the input"),
            Some(b'\n') => self.fault(expected, b"the end of the line"),
            Some(_) => {
                let found = describe(self.word(4 * LONGEST_QUOTE), most);
                self.fault(expected, &found)
            }
        };
        self.failure.take().unwrap_or(error)
    }

    #[cold]
    pub fn fault(&self, expected: &[u8], found: &[u8]) -> Error {
        Error::on_line(self.line, expected, found)
    }
}
