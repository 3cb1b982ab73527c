//! Parses decimals in place of `core`, whose code and tables for that take over 20 KB.

use core::num::ParseFloatError;
use core::ptr::null_mut;

use crate::libc;

const TENS: [f64; 16] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

macro_rules! parser {
    ($name:ident, $float:ident, $by_libc:ident) => {
        #[export_name = concat!("replaces <", stringify!($float), " as core::str::traits::FromStr>::from_str")]
        fn $name(text: &str) -> Result<$float, ParseFloatError> {
            let unsigned = text.strip_prefix('-').unwrap_or(text);
            match short_decimal(unsigned.as_bytes(), $float::DIGITS as usize) {
                // Both numbers are exact, so their quotient is rounded rightly.
                Some((digits, scale)) if unsigned.len() == text.len() => {
                    Ok(digits as $float / scale as $float)
                }
                Some((digits, scale)) => Ok(-(digits as $float) / scale as $float),
                None => by_libc(text, libc::$by_libc),
            }
        }
    };
}

parser!(parse_double, f64, strtod);
parser!(parse_single, f32, strtof);

/// The digits of a plain decimal with at most so many, and the power of ten to divide them by.
fn short_decimal(text: &[u8], most: usize) -> Option<(i64, f64)> {
    let (mut digits, mut count, mut before_point) = (0_i64, 0, None);
    for &byte in text {
        if byte.is_ascii_digit() && count < most {
            (digits, count) = (10 * digits + i64::from(byte - b'0'), count + 1);
        } else if byte != b'.' || before_point.replace(count).is_some() {
            return None;
        }
    }
    (count > 0).then(|| (digits, TENS[count - before_point.unwrap_or(count)]))
}

#[inline(never)]
fn by_libc<T>(
    text: &str,
    parse: unsafe extern "C" fn(*const u8, *mut *mut u8) -> T,
) -> Result<T, ParseFloatError> {
    // C also takes blanks in front, hexadecimal, and `nan(…)`.
    let is_only_c = text.bytes().any(|byte| byte <= b' ' || matches!(byte, b'x' | b'X' | b'('));
    let mut copy = heap::vec![0; text.len() + 1];
    copy[..text.len()].copy_from_slice(text.as_bytes());
    let mut end = null_mut();
    // SAFETY: the copy ends in a NUL.
    let value = unsafe { parse(copy.as_ptr(), &mut end) };
    if text.is_empty() || is_only_c || end.addr() - copy.as_ptr().addr() < text.len() {
        // SAFETY: the error is one byte: 0 for empty text, and 1 for any other.
        return Err(unsafe { core::mem::transmute::<bool, ParseFloatError>(!text.is_empty()) });
    }
    Ok(value)
}
