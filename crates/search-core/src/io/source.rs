//! A window that slides over the input's bytes.

use std::io::{ErrorKind, Read};

use super::text::{is_blank, wide_space, CTRL_Z};
use super::{Error, Output};

/// Holds eight rows of the widest grid, with room to spare. Only a longer word makes it grow.
const WINDOW: usize = 1 << 16;
/// So many bytes past the end of the text may be looked at, though they mean nothing.
pub const SLACK: usize = 32;
/// Programs that stream through a pipe send multiples of this.
const PAGE: usize = 4096;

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
    /// A value has been read from that line. Otherwise `at` is at its start.
    pub mid_line: bool,
    /// The last read brought all that there was, so the next may wait for a person to type.
    drained: bool,
    /// That person must first see these.
    pub answers: Option<Output>,
    /// The place of a line that was found not to close a list, and the text that would have.
    pub not_closing: (usize, &'static str),
    /// Why the input ended early, if it did.
    pub failure: Option<Error>,
}

impl Source {
    pub fn new(reader: Box<dyn Read>) -> Source {
        let mut source =
            Source { bytes: vec![0; WINDOW + SLACK], line: 1, reader: Some(reader), ..Source::default() };
        let byte_order_mark = "\u{feff}".as_bytes();
        if source.peek() == Some(byte_order_mark[0]) && source.word(3) == byte_order_mark {
            source.at += 3;
        }
        source
    }

    /// Waits for more bytes, and returns whether any came.
    #[cold]
    fn refill(&mut self) -> bool {
        if !self.drained && self.read() {
            return true;
        }
        if let Some(answers) = &mut self.answers {
            answers.flush();
        }
        self.read()
    }

    #[cold]
    fn read(&mut self) -> bool {
        let reader = match &mut self.reader {
            Some(reader) => reader,
            None => return false,
        };
        self.bytes.copy_within(self.at..self.end, 0);
        let kept = self.end - self.at;
        if kept + SLACK == self.bytes.len() {
            self.bytes.resize(2 * kept + SLACK, 0);
        }
        let window = self.bytes.len() - SLACK;
        let count = loop {
            match reader.read(&mut self.bytes[kept..window]) {
                Ok(count) => break count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(Error::system("read the input", &error));
                    break 0;
                }
            }
        };
        self.not_closing.0 = self.not_closing.0.wrapping_sub(self.at);
        self.at = 0;
        self.end = kept + count;
        self.bytes[self.end] = 0;
        self.drained = self.end < window && count % PAGE != 0;
        if count == 0 {
            self.reader = None;
        }
        count > 0
    }

    /// The buffer from the cursor on, if `count` unread bytes can be had without waiting.
    #[inline]
    pub fn ahead(&mut self, count: usize) -> Option<&[u8]> {
        while self.end - self.at < count {
            if self.drained || !self.read() {
                return None;
            }
        }
        Some(&self.bytes[self.at..])
    }

    /// The next byte, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        match self.bytes[self.at] {
            byte @ b' '..=b'~' | byte @ b'\n' | byte @ b'\r' => Some(byte),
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
        // A wide space becomes a plain one, once all of its bytes are here.
        while !self.bytes[self.at].is_ascii() && self.end - self.at < 3 && self.refill() {}
        if let Some(length) = wide_space(&self.bytes[self.at..]) {
            self.at += length - 1;
            self.bytes[self.at] = b' ';
        }
        Some(self.bytes[self.at])
    }

    /// The byte that stands so far after the cursor, and how many bytes it takes. A wide space is a
    /// plain one, and the end of the input is the end of a line.
    #[inline(never)]
    pub fn look(&mut self, distance: usize) -> (u8, usize) {
        loop {
            let text = &self.bytes[self.at + distance..self.end];
            let is_whole = text.first().map_or(false, u8::is_ascii) || text.len() >= 3;
            if is_whole || !self.refill() {
                let text = &self.bytes[self.at + distance..self.end];
                return match (wide_space(text), text.first()) {
                    (Some(length), _) => (b' ', length),
                    (_, Some(&byte)) if byte != CTRL_Z || distance == 0 => (byte, 1),
                    _ => (b'\n', 0),
                };
            }
        }
    }

    /// The text from here to the next blank, cut after `most` bytes. It stays unread.
    #[inline(never)]
    pub fn word(&mut self, most: usize) -> &[u8] {
        let mut length = 0;
        while length < most {
            let byte = match self.bytes[self.at + length] {
                byte @ b'!'..=b'~' => byte,
                _ => self.look(length).0,
            };
            if is_blank(byte) || byte == b'\n' {
                break;
            }
            length += 1;
        }
        &self.bytes[self.at..self.at + length]
    }
}
