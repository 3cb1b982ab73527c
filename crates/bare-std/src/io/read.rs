//! Reading. Standard input has one buffer, which only reading by lines fills.

use core::cell::RefCell;

use heap::string::String;
use heap::vec::Vec;

use super::{count_or_error, Error, Result};
use crate::libc;

const BLOCK: usize = 1 << 13;

/// `Sized` keeps the provided methods out of every `dyn Read`, and so out of bundles.
pub trait Read {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize>;

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize>
    where
        Self: Sized,
    {
        let (mut block, start) = ([0; BLOCK], bytes.len());
        loop {
            match self.read(&mut block)? {
                0 => return Ok(bytes.len() - start),
                count => bytes.extend_from_slice(&block[..count]),
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize>
    where
        Self: Sized,
    {
        append(text, |bytes| self.read_to_end(bytes))
    }
}

pub trait BufRead: Read {
    fn read_until(&mut self, end: u8, bytes: &mut Vec<u8>) -> Result<usize>;

    fn read_line(&mut self, text: &mut String) -> Result<usize> {
        append(text, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }
}

fn append(text: &mut String, read: impl FnOnce(&mut Vec<u8>) -> Result<usize>) -> Result<usize> {
    let mut bytes = Vec::new();
    let count = read(&mut bytes)?;
    text.push_str(core::str::from_utf8(&bytes).map_err(|_| Error(0))?);
    Ok(count)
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

/// What has been read ahead, and how much of that has been handed out.
struct Ahead(RefCell<(Vec<u8>, usize)>);

// SAFETY: this library offers no way to start a thread.
unsafe impl Sync for Ahead {}

static AHEAD: Ahead = Ahead(RefCell::new((Vec::new(), 0)));

pub struct Stdin;

pub type StdinLock<'a> = Stdin;

pub fn stdin() -> Stdin {
    Stdin
}

fn read_directly(bytes: &mut [u8]) -> Result<usize> {
    // SAFETY: the pointer and the length are those of one slice.
    count_or_error(unsafe { libc::read(0, bytes.as_mut_ptr(), bytes.len()) })
}

impl Stdin {
    pub fn lock(&self) -> Stdin {
        Stdin
    }

    pub fn read_line(&self, text: &mut String) -> Result<usize> {
        BufRead::read_line(&mut Stdin, text)
    }

    pub fn lines(self) -> Lines<Stdin> {
        Lines(self)
    }
}

impl Read for Stdin {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        let (ahead, used) = &mut *AHEAD.0.borrow_mut();
        let count = bytes.len().min(ahead.len() - *used);
        if count == 0 {
            return read_directly(bytes);
        }
        bytes[..count].copy_from_slice(&ahead[*used..][..count]);
        *used += count;
        Ok(count)
    }
}

impl BufRead for Stdin {
    fn read_until(&mut self, end: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let ((ahead, used), start) = (&mut *AHEAD.0.borrow_mut(), bytes.len());
        while bytes[start..].last() != Some(&end) {
            if *used == ahead.len() {
                let mut block = [0; BLOCK];
                let count = read_directly(&mut block)?;
                (*ahead, *used) = (block[..count].to_vec(), 0);
            }
            let Some(part) = ahead[*used..].split_inclusive(|&byte| byte == end).next() else {
                break;
            };
            bytes.extend_from_slice(part);
            *used += part.len();
        }
        Ok(bytes.len() - start)
    }
}

/// Adds nothing, since standard input is all there is to read and has its own buffer.
pub struct BufReader<R>(R);

impl<R> BufReader<R> {
    pub fn new(inner: R) -> Self {
        BufReader(inner)
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        self.0.read(bytes)
    }
}

impl<R: BufRead> BufRead for BufReader<R> {
    fn read_until(&mut self, end: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        self.0.read_until(end, bytes)
    }
}
