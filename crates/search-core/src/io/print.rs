//! Values as text, without the cost in time and size of `std::fmt`.

use super::digits;

/// A value that [`Output`](super::Output) can write: text, a character, any integer, a
/// [`Decimal`], or a tuple of those. For any other, use `write!`.
///
/// A `u8` is a number. To write it as a letter, make it a `char`. A slice, vector or array of them is
/// text. Write a long array that is refused as `&bytes[..]`.
pub trait Print {
    /// Appends the value to `text`.
    fn print(&self, text: &mut Vec<u8>);

    /// The value as text.
    fn to_bytes(&self) -> Vec<u8> {
        let mut text = Vec::new();
        append(&self, &mut text);
        text
    }
}

/// Not inlined, so that the many error messages share it, which keeps the C form small.
#[inline(never)]
pub(super) fn append(value: &impl Print, text: &mut Vec<u8>) {
    value.print(text);
}

macro_rules! as_bytes {
    ($($text:ty),*; $($length:tt)*) => {
        as_bytes!($($text,)* $([u8; $length]),*);
    };
    ($($text:ty),*) => {$(
        impl Print for $text {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                text.extend_from_slice(self.as_ref());
            }
        }
    )*};
}

// Rust 1.41 cannot say "arrays of any length".
as_bytes!(str, String, [u8], Vec<u8>; 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 36 49 64 81 100);

impl Print for char {
    fn print(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}

macro_rules! integers {
    ($($unsigned:ty, $signed:ty);*) => {$(
        impl Print for $unsigned {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                digits::write(false, *self as u64, text);
            }
        }

        impl Print for $signed {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                digits::write(*self < 0, self.wrapping_abs() as $unsigned as u64, text);
            }
        }
    )*};
}

integers!(u8, i8; u16, i16; u32, i32; u64, i64; usize, isize);

impl Print for u128 {
    fn print(&self, text: &mut Vec<u8>) {
        self.to_string().print(text);
    }
}

impl Print for i128 {
    fn print(&self, text: &mut Vec<u8>) {
        self.to_string().print(text);
    }
}

macro_rules! in_turn {
    ($(($($place:tt $part:ident)*))*) => {$(
        impl<$($part: Print),*> Print for ($($part),*) {
            #[inline(always)]
            fn print(&self, text: &mut Vec<u8>) {
                $(self.$place.print(text);)*
            }

            fn to_bytes(&self) -> Vec<u8> {
                let mut text = Vec::new();
                $(append(&self.$place, &mut text);)*
                text
            }
        }
    )*};
}

in_turn!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D) (0 A 1 B 2 C 3 D 4 E) (0 A 1 B 2 C 3 D 4 E 5 F));

/// Writes a number with so many places after the point, rounded as C's `printf` does.
///
/// ```
/// use search_core::io::{Decimal, Print};
///
/// assert_eq!(Decimal(2.0 / 3.0, 2).to_bytes(), b"0.67");
/// ```
pub struct Decimal(pub f64, pub usize);

impl Print for Decimal {
    fn print(&self, text: &mut Vec<u8>) {
        let Decimal(number, places) = *self;
        // Older Rust rounds an exact half away from zero, where C rounds it to the even digit.
        // Such a half is an odd multiple of 2^-(places + 1), so one more place shows it exactly.
        let halves = (0..=places).fold(number, |number, _| number * 2.0);
        if halves as i64 as f64 == halves && halves as i64 % 2 != 0 {
            let exact = format!("{:.*}", places + 1, number);
            let cut = exact[..exact.len() - 1].trim_end_matches('.');
            if cut.ends_with(|digit| "02468".contains(digit)) {
                return cut.print(text);
            }
        }
        format!("{:.*}", places, number).print(text);
    }
}

/// Writes the items of a collection or an iterator with single spaces between them.
///
/// ```
/// use search_core::io::{Print, Spaced};
///
/// assert_eq!(Spaced(&vec![3, -1, 4]).to_bytes(), b"3 -1 4");
/// assert_eq!(Spaced((1..4).map(|n| n * n)).to_bytes(), b"1 4 9");
/// ```
pub struct Spaced<I>(pub I);

impl<I: IntoIterator + Clone> Print for Spaced<I>
where
    I::Item: Print,
{
    fn print(&self, text: &mut Vec<u8>) {
        for (place, item) in self.0.clone().into_iter().enumerate() {
            if place > 0 {
                text.push(b' ');
            }
            item.print(text);
        }
    }
}
