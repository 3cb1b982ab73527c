//! Writing. The streams themselves hold nothing back, so there is nothing to flush at exit.

use heap::vec::Vec;

use super::{count_or_error, Result};
use crate::libc;

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;

    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            bytes = &bytes[self.write(bytes)?..];
        }
        Ok(())
    }

    fn write_fmt(&mut self, text: core::fmt::Arguments) -> Result<()> {
        self.write_all(heap::fmt::format(text).as_bytes())
    }
}

pub struct Stream<const FILE: i32>;

pub type Stdout = Stream<1>;
pub type StdoutLock<'a> = Stream<1>;
pub type Stderr = Stream<2>;

pub fn stdout() -> Stdout {
    Stream
}

pub fn stderr() -> Stderr {
    Stream
}

impl<const FILE: i32> Stream<FILE> {
    pub fn lock(&self) -> Self {
        Stream
    }
}

impl<const FILE: i32> Write for Stream<FILE> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        // SAFETY: the pointer and the length are those of one slice.
        count_or_error(unsafe { libc::write(FILE, bytes.as_ptr(), bytes.len()) })
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

impl<W: Write + ?Sized> Write for &mut W {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        (**self).write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        (**self).flush()
    }
}

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct BufWriter<W: Write>(W, Vec<u8>);

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        BufWriter(inner, Vec::new())
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.1.len() >= 1 << 13 {
            self.flush()?;
        }
        self.1.write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.0.write_all(&self.1)?;
        self.1.clear();
        self.0.flush()
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
