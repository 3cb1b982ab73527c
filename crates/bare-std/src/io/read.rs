//! Reading from anything.

use heap::boxed::Box;
use heap::string::String;
use heap::vec;
use heap::vec::Vec;

use super::{ErrorKind, Result, BLOCK};
use crate::libc;

/// `Sized` keeps the provided methods out of every `dyn Read`, and so out of bundles.
pub trait Read {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize>;

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize>
    where
        Self: Sized,
    {
        let start = bytes.len();
        loop {
            let end = bytes.len();
            bytes.resize(end + 8 * BLOCK, 0);
            let count = self.read(&mut bytes[end..]);
            bytes.truncate(end + count.as_ref().unwrap_or(&0));
            if count? == 0 {
                return Ok(end - start);
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize>
    where
        Self: Sized,
    {
        append(text, |bytes| self.read_to_end(bytes))
    }

    fn read_exact(&mut self, mut bytes: &mut [u8]) -> Result<()>
    where
        Self: Sized,
    {
        while !bytes.is_empty() {
            match self.read(bytes)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                count => bytes = &mut bytes[count..],
            }
        }
        Ok(())
    }

    fn bytes(self) -> Bytes<Self>
    where
        Self: Sized,
    {
        Bytes(self)
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;

    fn consume(&mut self, count: usize);

    fn read_until(&mut self, end: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let start = bytes.len();
        loop {
            let ahead = self.fill_buf()?;
            let found = libc::first(ahead, end);
            let count = found.map_or(ahead.len(), |at| at + 1);
            bytes.extend_from_slice(&ahead[..count]);
            self.consume(count);
            if found.is_some() || count == 0 {
                return Ok(bytes.len() - start);
            }
        }
    }

    fn read_line(&mut self, text: &mut String) -> Result<usize> {
        append(text, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }

    fn split(self, end: u8) -> Split<Self>
    where
        Self: Sized,
    {
        Split(self, end)
    }
}

pub fn read_to_string(mut reader: impl Read) -> Result<String> {
    let mut text = String::new();
    reader.read_to_string(&mut text).map(|_| text)
}

fn append(text: &mut String, read: impl FnOnce(&mut Vec<u8>) -> Result<usize>) -> Result<usize> {
    // SAFETY: what is added stays only if it is UTF-8.
    let bytes = unsafe { text.as_mut_vec() };
    let start = bytes.len();
    let count = read(bytes);
    if core::str::from_utf8(&bytes[start..]).is_err() {
        bytes.truncate(start);
        return Err(ErrorKind::InvalidData.into());
    }
    count
}

pub struct Bytes<R>(R);

impl<R: Read> Iterator for Bytes<R> {
    type Item = Result<u8>;

    fn next(&mut self) -> Option<Result<u8>> {
        let mut byte = [0];
        self.0.read(&mut byte).map(|count| (count > 0).then_some(byte[0])).transpose()
    }
}

pub struct Lines<B>(B);

impl<B: BufRead> Iterator for Lines<B> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        let count = self.0.read_line(&mut line);
        let text = line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(&line);
        line.truncate(text.len());
        count.map(|count| (count > 0).then_some(line)).transpose()
    }
}

pub struct Split<B>(B, u8);

impl<B: BufRead> Iterator for Split<B> {
    type Item = Result<Vec<u8>>;

    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        let mut part = Vec::new();
        let count = self.0.read_until(self.1, &mut part);
        part.pop_if(|last| *last == self.1);
        count.map(|count| (count > 0).then_some(part)).transpose()
    }
}

impl Read for &[u8] {
    #[inline]
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        let count = bytes.len().min(self.len());
        bytes[..count].copy_from_slice(&self[..count]);
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    fn consume(&mut self, count: usize) {
        *self = &self[count..];
    }
}

macro_rules! through_pointers {
    ($($pointer:ty),*) => {$(
        impl<R: Read + ?Sized> Read for $pointer {
            fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
                (**self).read(bytes)
            }
        }

        impl<R: BufRead + ?Sized> BufRead for $pointer {
            fn fill_buf(&mut self) -> Result<&[u8]> {
                (**self).fill_buf()
            }

            fn consume(&mut self, count: usize) {
                (**self).consume(count)
            }
        }
    )*};
}

through_pointers!(&mut R, Box<R>);

pub struct BufReader<R> {
    inner: R,
    bytes: Vec<u8>,
    waiting: core::ops::Range<usize>,
}

impl<R: Read> BufReader<R> {
    pub fn new(inner: R) -> Self {
        Self::with_capacity(BLOCK, inner)
    }

    pub fn with_capacity(capacity: usize, inner: R) -> Self {
        BufReader { inner, bytes: vec![0; capacity], waiting: 0..0 }
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        if self.waiting.is_empty() && bytes.len() >= self.bytes.len() {
            return self.inner.read(bytes);
        }
        let count = self.fill_buf()?.read(bytes)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.waiting.is_empty() {
            self.waiting = 0..self.inner.read(&mut self.bytes)?;
        }
        Ok(&self.bytes[self.waiting.clone()])
    }

    fn consume(&mut self, count: usize) {
        self.waiting.start += count;
    }
}
