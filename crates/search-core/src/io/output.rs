//! Buffered output, without the cost in time and size of `std::fmt`.

use std::cell::Cell;
use std::io::{stdout, ErrorKind, Write};
use std::rc::Rc;

use super::Error;

const BLOCK: usize = 1 << 18;

/// Standard output, written a block at a time, or a line at a time while a person types the input.
pub struct Output {
    text: Vec<u8>,
    typing: Rc<Cell<bool>>,
}

impl Output {
    pub(super) fn new(typing: Rc<Cell<bool>>) -> Output {
        Output { text: Vec::with_capacity(BLOCK + 4096), typing }
    }

    /// Writes `value` and ends the line. A tuple is written part after part:
    /// `output.line(("Case ", 1, ": ", answer))`.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        self.put((value, "\n"));
    }

    /// Writes `value` alone.
    #[inline]
    pub fn put(&mut self, value: impl Print) {
        value.print(&mut self.text);
        if self.text.len() >= BLOCK || self.typing.get() {
            self.flush();
        }
    }

    /// Sends everything written so far.
    #[inline(never)]
    pub fn flush(&mut self) {
        let mut stdout = stdout();
        match stdout.write_all(&self.text).and_then(|()| stdout.flush()) {
            Ok(()) => self.text.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => super::fail(Error::system("write the output", &error)),
        }
    }
}

/// A value that [`Output`] can write. For any other, write its `format!`.
pub trait Print {
    /// Appends the value to `text`.
    fn print(&self, text: &mut Vec<u8>);

    /// The value as text.
    fn to_bytes(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.print(&mut text);
        text
    }
}

impl Print for [u8] {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self);
    }
}

impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

impl Print for String {
    fn print(&self, text: &mut Vec<u8>) {
        self.as_str().print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}

impl Print for u64 {
    fn print(&self, text: &mut Vec<u8>) {
        if *self >= 10 {
            (self / 10).print(text);
        }
        text.push(b'0' + (self % 10) as u8);
    }
}

impl Print for i64 {
    fn print(&self, text: &mut Vec<u8>) {
        if *self < 0 {
            text.push(b'-');
        }
        (self.wrapping_abs() as u64).print(text);
    }
}

macro_rules! print_as {
    ($($narrow:ty => $wide:ty),*) => {$(
        impl Print for $narrow {
            fn print(&self, text: &mut Vec<u8>) {
                (*self as $wide).print(text);
            }
        }
    )*};
}

print_as!(usize => u64, u32 => u64, isize => i64, i32 => i64);

macro_rules! print_in_turn {
    ($(($($place:tt $part:ident)*))*) => {$(
        impl<$($part: Print),*> Print for ($($part),*) {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                $(self.$place.print(text);)*
            }
        }
    )*};
}

print_in_turn!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D) (0 A 1 B 2 C 3 D 4 E) (0 A 1 B 2 C 3 D 4 E 5 F));

/// Writes the items of an iterator with single spaces between them.
///
/// ```
/// use search_core::io::{Print, Spaced};
///
/// assert_eq!(Spaced([3, -1, 4].iter()).to_bytes(), b"3 -1 4");
/// ```
pub struct Spaced<I>(pub I);

impl<I: Iterator + Clone> Print for Spaced<I>
where
    I::Item: Print,
{
    fn print(&self, text: &mut Vec<u8>) {
        for (place, item) in self.0.clone().enumerate() {
            (if place > 0 { " " } else { "" }, item).print(text);
        }
    }
}
