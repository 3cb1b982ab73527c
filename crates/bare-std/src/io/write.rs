//! Writing to anything.

use core::fmt;

use heap::boxed::Box;
use heap::vec::Vec;

use super::{ErrorKind, Result, BLOCK};

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;

    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            match self.write(bytes)? {
                0 => return Err(ErrorKind::WriteZero.into()),
                count => bytes = &bytes[count..],
            }
        }
        Ok(())
    }

    fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        let mut adapter = Adapter { inner: self, result: Ok(()) };
        let formatted = fmt::write(&mut adapter, text);
        adapter.result.and(formatted.map_err(|_| ErrorKind::Other.into()))
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

/// Passes formatted text on as it comes, and keeps the error that `fmt` has no room for.
struct Adapter<'a, W: ?Sized> {
    inner: &'a mut W,
    result: Result<()>,
}

impl<W: Write + ?Sized> fmt::Write for Adapter<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.result = self.inner.write_all(text.as_bytes());
        self.result.as_ref().copied().map_err(|_| fmt::Error)
    }
}

macro_rules! through_pointers {
    ($($pointer:ty),*) => {$(
        impl<W: Write + ?Sized> Write for $pointer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                (**self).write(bytes)
            }

            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                (**self).write_all(bytes)
            }

            fn flush(&mut self) -> Result<()> {
                (**self).flush()
            }
        }
    )*};
}

through_pointers!(&mut W, Box<W>);

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct BufWriter<W: Write + ?Sized> {
    held: Vec<u8>,
    inner: W,
}

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        Self::with_capacity(BLOCK, inner)
    }

    pub fn with_capacity(capacity: usize, inner: W) -> Self {
        BufWriter { held: Vec::with_capacity(capacity), inner }
    }
}

impl<W: Write + ?Sized> BufWriter<W> {
    pub fn get_ref(&self) -> &W {
        &self.inner
    }

    pub fn get_mut(&mut self) -> &mut W {
        &mut self.inner
    }

    #[cold]
    fn pass_on(&mut self) -> Result<()> {
        let written = self.inner.write_all(&self.held);
        self.held.clear();
        written
    }
}

impl<W: Write + ?Sized> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.len() > self.held.capacity() - self.held.len() {
            self.pass_on()?;
            if bytes.len() >= self.held.capacity() {
                return self.inner.write_all(bytes);
            }
        }
        self.held.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.pass_on()?;
        self.inner.flush()
    }
}

impl<W: Write + ?Sized> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.pass_on();
    }
}
