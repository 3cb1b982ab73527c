//! The types that can be read.

use std::ops::{Bound, RangeBounds};
use std::str::from_utf8;

use super::text::is_invisible;
use super::{digits, Print};

/// What [`Input::read`](super::Input::read) can read: any integer, `f64`, a `char` that is not
/// blank, or a `String` of those.
pub trait Value: PartialOrd + Sized + std::fmt::Display {
    /// A longer word is refused.
    #[doc(hidden)]
    const LONGEST: usize = 4096;

    /// The value that starts a word, and how many bytes it takes.
    #[doc(hidden)]
    fn parse(word: &[u8]) -> Option<(Self, usize)>;

    /// The same for the usual values only, from 32 bytes in which the word's end is not known yet.
    #[doc(hidden)]
    #[inline(always)]
    fn parse_quickly(_: &[u8]) -> Option<(Self, usize)> {
        None
    }

    /// The same where the word's length is known, for a few digits only.
    #[doc(hidden)]
    #[inline(always)]
    fn parse_exactly(_: &[u8], _length: usize) -> Option<Self> {
        None
    }

    /// The values of `range` in words, for an error message.
    #[doc(hidden)]
    fn describe(range: &impl RangeBounds<Self>, _in_full: bool) -> Vec<u8> {
        limits(range)
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Value for $integer {
            fn parse(word: &[u8]) -> Option<(Self, usize)> {
                let (is_negative, digits) = sign_and_digits(word)?;
                let mut value: Self = 0;
                for &digit in digits {
                    let (tens, digit) = (value.checked_mul(10)?, char::from(digit).to_digit(10)? as Self);
                    value = if is_negative { tens.checked_sub(digit)? } else { tens.checked_add(digit)? };
                }
                Some((value, word.len()))
            }

            #[inline(always)]
            fn parse_quickly(text: &[u8]) -> Option<(Self, usize)> {
                let (value, length) = digits::read(text)?;
                Some((std::convert::TryFrom::try_from(value).ok()?, length))
            }

            #[inline(always)]
            fn parse_exactly(text: &[u8], length: usize) -> Option<Self> {
                std::convert::TryFrom::try_from(digits::read_exactly(text, length)?).ok()
            }

            fn describe(range: &impl RangeBounds<Self>, in_full: bool) -> Vec<u8> {
                let (least, most) = (Self::min_value(), Self::max_value());
                let low = limit(range.start_bound(), |low| low.saturating_add(1)).unwrap_or(least);
                let high = limit(range.end_bound(), |high| high.saturating_sub(1)).unwrap_or(most);
                // Unless they may be the cause, the limits of a wide type would only distract.
                if in_full || high < most || std::mem::size_of::<Self>() < 8 {
                    (low, " to ", high).to_bytes()
                } else if low > least || least == 0 {
                    (low, " or more").to_bytes()
                } else {
                    "a whole number".to_bytes()
                }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// Whether a word starts with a minus, and what follows any sign.
fn sign_and_digits(word: &[u8]) -> Option<(bool, &[u8])> {
    let first = *word.first()?;
    let digits = &word[usize::from(first == b'-' || first == b'+')..];
    if digits.is_empty() || word.len() >= u64::LONGEST {
        return None;
    }
    Some((first == b'-', digits))
}

fn limit<T: Copy>(bound: Bound<&T>, inwards: fn(T) -> T) -> Option<T> {
    match bound {
        Bound::Included(&limit) => Some(limit),
        Bound::Excluded(&limit) => Some(inwards(limit)),
        Bound::Unbounded => None,
    }
}

/// The limits of a range, as in "from `0`, below `1`". Nothing if it has none.
fn limits<T: ToString>(range: &impl RangeBounds<T>) -> Vec<u8> {
    let part = |bound: Bound<&T>, included: &str, excluded: &str| match bound {
        Bound::Included(limit) => (included, " `", limit.to_string(), "`").to_bytes(),
        Bound::Excluded(limit) => (excluded, " `", limit.to_string(), "`").to_bytes(),
        Bound::Unbounded => Vec::new(),
    };
    let (low, high) = (part(range.start_bound(), "from", "above"), part(range.end_bound(), "up to", "below"));
    (&low[..], if low.is_empty() || high.is_empty() { "" } else { ", " }, &high[..]).to_bytes()
}

impl Value for f64 {
    fn parse(word: &[u8]) -> Option<(Self, usize)> {
        let value: f64 = from_utf8(word).ok()?.parse().ok()?;
        if value.is_finite() && word.len() < Self::LONGEST {
            Some((value, word.len()))
        } else {
            None
        }
    }
}

impl Value for char {
    const LONGEST: usize = 4;

    fn parse(word: &[u8]) -> Option<(Self, usize)> {
        let text = (1..=word.len()).find_map(|length| from_utf8(&word[..length]).ok())?;
        Some((text.chars().next()?, text.len())).filter(|&(character, _)| !is_invisible(character))
    }

    fn describe(range: &impl RangeBounds<Self>, _: bool) -> Vec<u8> {
        match (range.start_bound(), range.end_bound()) {
            (Bound::Included(only), Bound::Included(last)) if only == last => ("`", only, "`").to_bytes(),
            _ => limits(range),
        }
    }
}

impl Value for String {
    const LONGEST: usize = usize::max_value();

    fn parse(word: &[u8]) -> Option<(Self, usize)> {
        let text = from_utf8(word).ok().filter(|text| !text.is_empty() && !text.contains(is_invisible))?;
        Some((text.to_owned(), text.len()))
    }

    #[inline]
    fn parse_quickly(text: &[u8]) -> Option<(Self, usize)> {
        let length = text.iter().position(|byte| !byte.is_ascii_graphic()).filter(|&length| length > 0)?;
        Some((from_utf8(&text[..length]).ok()?.to_owned(), length))
    }
}
