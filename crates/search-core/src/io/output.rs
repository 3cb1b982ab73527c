//! Buffered output.

use std::cell::RefCell;
use std::io::{stdout, ErrorKind, Write};
use std::rc::Rc;

use super::error::fail;
use super::{Error, Print, Result};

const BLOCK: usize = 1 << 18;

/// Standard output. Text is held until there is a block of it, until the program has to wait for
/// a person to type, or until the solution returns.
///
/// So `println!` overtakes it and `process::exit` loses it, on a sample just as on a large input.
/// Write everything here, and return to stop.
pub struct Output {
    text: Rc<RefCell<Vec<u8>>>,
}

impl Output {
    pub(super) fn new() -> Output {
        Output { text: Rc::new(RefCell::new(Vec::with_capacity(BLOCK + 4096))) }
    }

    /// Another handle to the same text.
    pub(super) fn shared(&self) -> Output {
        Output { text: self.text.clone() }
    }

    /// Writes `value` and ends the line. A tuple is written part after part:
    /// `output.line(("Case ", 1, ": ", answer))`.
    #[inline(always)]
    pub fn line(&mut self, value: impl Print) {
        self.put((value, "\n"));
    }

    /// Writes a line with `value` if there is one, and else with `otherwise`.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// fn answer(steps: Option<usize>, output: &mut Output) {
    ///     output.line_or(steps, "Impossible");
    ///     output.line_or(steps.map(|steps| ("Escaped in ", steps)), -1);
    /// }
    /// ```
    #[inline(always)]
    pub fn line_or(&mut self, value: Option<impl Print>, otherwise: impl Print) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    /// Writes `value` alone.
    #[inline(always)]
    pub fn put(&mut self, value: impl Print) {
        record!(crate::record::log::note_output());
        let mut text = self.text.borrow_mut();
        value.print(&mut text);
        if text.len() >= BLOCK {
            send(&mut text);
        }
    }

    /// Makes `write!(output, ...)` and `writeln!` work, with no trait to import. It never fails.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> Result<()> {
        self.put(std::fmt::format(text));
        Ok(())
    }

    /// Sends everything written so far.
    pub fn flush(&mut self) {
        send(&mut self.text.borrow_mut());
    }
}

#[inline(never)]
fn send(text: &mut Vec<u8>) {
    let mut stdout = stdout();
    match stdout.write_all(text).and_then(|()| stdout.flush()) {
        Ok(()) => text.clear(),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => fail(Error::system("write the output", &error)),
    }
}
