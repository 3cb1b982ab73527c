//! The three streams, buffered as in `std`: input by blocks, output by lines, and errors not at all.

use core::cell::UnsafeCell;
use core::fmt;
use core::marker::PhantomData;

use heap::string::String;

use super::{BufRead, Error, Lines, Read, Result, Write, BLOCK};
use crate::global::Global;
use crate::libc;

/// Its bytes from `start` to `end` are waiting.
struct Buffer {
    bytes: [u8; BLOCK],
    start: usize,
    end: usize,
}

static INPUT: Global<UnsafeCell<Buffer>> =
    Global(UnsafeCell::new(Buffer { bytes: [0; BLOCK], start: 0, end: 0 }));
static OUTPUT: Global<UnsafeCell<Buffer>> =
    Global(UnsafeCell::new(Buffer { bytes: [0; BLOCK], start: 0, end: 0 }));

impl Buffer {
    fn waiting(&self) -> &[u8] {
        self.bytes.get(self.start..self.end).unwrap_or_default()
    }
}

fn count_or_error(count: isize) -> Result<usize> {
    usize::try_from(count).map_err(|_| Error::last_os_error())
}

fn read_directly(bytes: &mut [u8]) -> Result<usize> {
    // SAFETY: the pointer and the length are those of one slice.
    count_or_error(unsafe { libc::read(0, bytes.as_mut_ptr(), bytes.len()) })
}

#[inline(never)]
fn write_directly(file: i32, mut bytes: &[u8]) -> Result<()> {
    while !bytes.is_empty() {
        // SAFETY: the pointer and the length are those of one slice.
        let count = count_or_error(unsafe { libc::write(file, bytes.as_ptr(), bytes.len()) })?;
        bytes = bytes.get(count..).unwrap_or_default();
    }
    Ok(())
}

/// Writes to standard error, where there is nowhere left to report a failure.
pub fn report(bytes: &[u8]) {
    let _ = write_directly(2, bytes);
}

#[doc(hidden)]
pub fn print(mut stream: impl Write, text: fmt::Arguments) {
    assert!(stream.write_fmt(text).is_ok());
}

pub struct Stdin(());
pub struct StdinLock<'a>(PhantomData<&'a ()>);

pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, text: &mut String) -> Result<usize> {
        self.lock().read_line(text)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl StdinLock<'_> {
    fn buffer(&mut self) -> &mut Buffer {
        // SAFETY: a program that holds two locks at once never returns under `std`.
        unsafe { &mut *INPUT.get() }
    }
}

impl Read for Stdin {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        self.lock().read(bytes)
    }
}

impl Read for StdinLock<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        if self.buffer().waiting().is_empty() && bytes.len() >= BLOCK {
            return read_directly(bytes);
        }
        let count = self.fill_buf()?.read(bytes)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let buffer = self.buffer();
        if buffer.start >= buffer.end {
            (buffer.start, buffer.end) = (0, read_directly(&mut buffer.bytes)?);
        }
        Ok(buffer.waiting())
    }

    fn consume(&mut self, count: usize) {
        self.buffer().start += count;
    }
}

pub struct Stdout(());
pub struct StdoutLock<'a>(PhantomData<&'a ()>);

pub fn stdout() -> Stdout {
    Stdout(())
}

impl Stdout {
    pub fn lock(&self) -> StdoutLock<'static> {
        StdoutLock(PhantomData)
    }
}

impl StdoutLock<'_> {
    fn buffer(&mut self) -> &mut Buffer {
        // SAFETY: it is held only within one call, which runs no code of the program's.
        unsafe { &mut *OUTPUT.get() }
    }

    /// Adds to the buffer, unless it is too much for that.
    #[inline(never)]
    fn hold(&mut self, bytes: &[u8]) -> Result<()> {
        if self.buffer().end + bytes.len() > BLOCK {
            self.flush()?;
        }
        let buffer = self.buffer();
        let Some(room) = buffer.bytes.get_mut(buffer.end..buffer.end + bytes.len()) else {
            return write_directly(1, bytes);
        };
        room.copy_from_slice(bytes);
        buffer.end += bytes.len();
        Ok(())
    }
}

impl Write for StdoutLock<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        if let Some((lines, rest)) = libc::last(bytes, b'\n').and_then(|end| bytes.split_at_checked(end + 1))
        {
            self.hold(lines)?;
            self.flush()?;
            bytes = rest;
        }
        self.hold(bytes)
    }

    #[inline(never)]
    fn flush(&mut self) -> Result<()> {
        let buffer = self.buffer();
        let written = write_directly(1, buffer.waiting());
        buffer.end = 0;
        written
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.lock().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.lock().write_all(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.lock().flush()
    }
}

pub struct Stderr(());
pub type StderrLock<'a> = Stderr;

pub fn stderr() -> Stderr {
    Stderr(())
}

impl Stderr {
    pub fn lock(&self) -> Stderr {
        stderr()
    }
}

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        write_directly(2, bytes)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}
