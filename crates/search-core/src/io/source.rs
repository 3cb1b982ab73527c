//! A window of fixed size that slides over the input's bytes.

use std::cell::Cell;
use std::io::{ErrorKind, Read};
use std::rc::Rc;

use super::error::{describe, Error};
use super::Print;

/// Holds eight rows of the widest grid, with room to spare.
pub const WINDOW: usize = 1 << 17;
/// How far a load of sixteen bytes may look, from any place in the window.
pub const REACH: usize = WINDOW + 16;
/// A terminal never delivers this much at once.
const LONG_READ: usize = 4096;
/// Less than this at once is taken to be typed.
const TYPED_READ: usize = 128;
const CTRL_Z: u8 = 0x1a;

#[derive(Default)]
pub struct Source {
    /// `None` once it has ended.
    reader: Option<Box<dyn Read>>,
    /// `bytes[at..end]` is unread, and `bytes[end]` is 0, which stops every scan.
    pub bytes: Vec<u8>,
    pub at: usize,
    pub end: usize,
    /// The line that `at` is on.
    pub line: u64,
    /// Part of that line has been read. Otherwise `at` is at the start of the input or past a grid.
    pub mid_line: bool,
    /// The last read was short, so the next may wait for a person to type.
    drained: bool,
    /// The last read was very short, so someone may be waiting for the answers so far.
    pub typing: Rc<Cell<bool>>,
    /// Why the input ended early, if it did.
    pub failure: Option<Error>,
}

#[inline]
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\r' || byte == b'\t'
}

impl Source {
    pub fn new(reader: Box<dyn Read>) -> Source {
        let mut source =
            Source { bytes: vec![0; WINDOW + REACH], line: 1, reader: Some(reader), ..Source::default() };
        // A byte-order mark.
        if source.peek() == Some(0xef) && source.word(3) == b"\xef\xbb\xbf" {
            source.at += 3;
        }
        source
    }

    /// Reads once more. Returns whether that brought anything.
    #[cold]
    pub fn refill(&mut self) -> bool {
        let reader = match &mut self.reader {
            Some(reader) if self.end - self.at < WINDOW => reader,
            _ => return false,
        };
        self.bytes.copy_within(self.at..self.end, 0);
        let kept = self.end - self.at;
        let count = loop {
            match reader.read(&mut self.bytes[kept..WINDOW]) {
                Ok(count) => break count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(Error::system("read the input", &error));
                    break 0;
                }
            }
        };
        self.at = 0;
        self.end = kept + count;
        self.bytes[self.end] = 0;
        self.drained = count < LONG_READ && self.end < WINDOW;
        self.typing.set(count < TYPED_READ);
        if count == 0 {
            self.reader = None;
        }
        count > 0
    }

    /// The buffer from the cursor on, if `count` unread bytes can be had without waiting.
    #[inline]
    pub fn ahead(&mut self, count: usize) -> Option<&[u8]> {
        while self.end - self.at < count {
            if self.drained || !self.refill() {
                return None;
            }
        }
        Some(&self.bytes[self.at..])
    }

    /// The next byte, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        match self.bytes[self.at] {
            byte if byte > CTRL_Z || byte == b'\n' || byte == b'\r' => Some(byte),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Option<u8> {
        if self.at == self.end && !self.refill() {
            return None;
        }
        // A Ctrl-Z ends the input unless more text follows.
        while self.bytes[self.at] == CTRL_Z && self.bytes[self.at..self.end].iter().all(|&byte| byte <= b' ')
        {
            if !self.refill() {
                self.at = self.end;
                return None;
            }
        }
        Some(self.bytes[self.at])
    }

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
    #[inline]
    pub fn skip_lines(&mut self) -> Option<u8> {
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
        self.at += (self.at < self.end) as usize;
        self.line += 1;
    }

    /// The text from here to the next blank, cut after `most` bytes. It stays unread.
    pub fn word(&mut self, most: usize) -> &[u8] {
        let ends = |&byte: &u8| is_blank(byte) || byte == b'\n';
        let length = loop {
            let text = &self.bytes[self.at..self.end.min(self.at + most)];
            let length = text.iter().position(ends).unwrap_or(text.len());
            if length < text.len() || length == most || !self.refill() {
                break length;
            }
        };
        &self.bytes[self.at..self.at + length]
    }

    /// An error that quotes the text at the cursor.
    #[cold]
    pub fn unexpected(&mut self, expected: &dyn Print) -> Error {
        let found = match self.peek() {
            None => "the end of the input".to_bytes(),
            Some(b'\n') => "the end of the line".to_bytes(),
            Some(_) => describe(self.word(32)),
        };
        let error = self.fault(expected, &&found[..]);
        self.failure.take().unwrap_or(error)
    }

    #[cold]
    pub fn fault(&self, expected: &dyn Print, found: &dyn Print) -> Error {
        Error::on_line(self.line, expected, found)
    }
}
