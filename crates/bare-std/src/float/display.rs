//! Prints an `f64` in place of `core`, whose code for that takes over 20 KB. The text is the same.

use core::fmt;

use heap::vec;
use heap::vec::Vec;

use crate::libc;

const MANTISSA_BITS: u32 = 52;
/// A mantissa times ten to this power still fits in 127 bits.
const MOST_PLACES: usize = 22;
/// So many digits tell any two numbers apart.
const MOST_DIGITS: usize = 17;

#[export_name = "replaces <f64 as core::fmt::Display>::fmt"]
fn display(number: &f64, f: &mut fmt::Formatter) -> fmt::Result {
    let (size, mut room) = (number.abs(), [0; 48]);
    let quick = quickly(size, f.precision()).map(|(digits, places)| with_point(digits, places, &mut room));
    let text: &[u8] = match (quick, f.precision()) {
        (Some(text), _) => text,
        // Not even `{:+}` gives it a sign.
        _ if size.is_nan() && f.sign_plus() => {
            return (3..f.width().unwrap_or(0)).try_for_each(|_| f.write_str(" ")).and(f.write_str("NaN"));
        }
        _ if size.is_nan() => b"NaN",
        _ if size.is_infinite() => b"inf",
        (None, Some(places)) => &by_libc(c"%.*f", places, size),
        (None, None) => &shortest(size),
    };
    // SAFETY: it is ASCII.
    f.pad_integral(number.is_sign_positive() || size.is_nan(), "", unsafe { str::from_utf8_unchecked(text) })
}

/// The digits of a number of a usual size, and how many of them follow the point.
fn quickly(size: f64, precision: Option<usize>) -> Option<(u64, usize)> {
    if size == 0.0 && precision.unwrap_or(0) <= MOST_PLACES {
        return Some((0, precision.unwrap_or(0)));
    }
    if !(1e-5..1e15).contains(&size) {
        return None;
    }
    // With so many places, the digits are exactly `scaled / unit`.
    let mut scaled = u128::from(size.to_bits() % (1 << MANTISSA_BITS) + (1 << MANTISSA_BITS));
    let shift = 1023 + MANTISSA_BITS - (size.to_bits() >> MANTISSA_BITS) as u32;
    let (unit, mut gap_to_next) = (1_u128 << shift, 1);
    for places in 0..=MOST_PLACES {
        let rest = scaled & (unit - 1);
        if precision.map_or(2 * rest.min(unit - rest) < gap_to_next, |wanted| wanted == places) {
            let digits = u64::try_from(scaled >> shift).ok()?;
            let half_goes_up = precision.is_none() || digits % 2 == 1;
            return Some((
                digits.checked_add(u64::from(2 * rest + u128::from(half_goes_up) > unit))?,
                places,
            ));
        }
        (scaled, gap_to_next) = (scaled.checked_mul(10)?, gap_to_next * 10);
    }
    None
}

#[inline(never)]
fn with_point(mut digits: u64, places: usize, room: &mut [u8; 48]) -> &[u8] {
    let mut length = 0;
    while digits > 0 || length <= places + usize::from(places > 0) {
        length += 1;
        if places > 0 && length == places + 1 {
            room[48 - length] = b'.';
        } else {
            (room[48 - length], digits) = (b'0' + (digits % 10) as u8, digits / 10);
        }
    }
    &room[48 - length..]
}

#[inline(never)]
fn by_libc(format: &core::ffi::CStr, places: usize, size: f64) -> Vec<u8> {
    let mut text = vec![0; places + f64::MAX_10_EXP as usize + 8];
    // SAFETY: the format takes a precision and a number, and the text has room for the largest.
    let length =
        unsafe { libc::snprintf(text.as_mut_ptr(), text.len(), format.as_ptr(), places as i32, size) };
    text.truncate(length as usize);
    text
}

/// The fewest digits that are read back as `size`. Of two such numbers, the nearer.
fn shortest(size: f64) -> Vec<u8> {
    // This is `D.DDD…e±EXPONENT`.
    let exact = by_libc(c"%.*e", 40, size);
    let digit = |at: usize| u64::from(exact[at + usize::from(at > 0)] - b'0');
    let exponent = exact[44..].iter().fold(0, |sum, &byte| 10 * sum + isize::from(byte - b'0'));
    let exponent = if exact[43] == b'-' { -exponent } else { exponent };
    let mut digits = 0;
    for count in 1..=MOST_DIGITS {
        digits = 10 * digits + digit(count - 1);
        let up = u64::from(digit(count) >= 5);
        for candidate in [digits + up, digits + 1 - up] {
            let text = written_out(candidate, exponent + 1 - count as isize);
            // SAFETY: it is ASCII.
            if unsafe { str::from_utf8_unchecked(&text) }.parse() == Ok(size) {
                return text;
            }
        }
    }
    unreachable!()
}

/// `digits` times ten to the `exponent`, with no zeros at the end of a fraction.
#[inline(never)]
fn written_out(mut digits: u64, mut exponent: isize) -> Vec<u8> {
    while exponent < 0 && digits.is_multiple_of(10) {
        (digits, exponent) = (digits / 10, exponent + 1);
    }
    let (zeros_after, places) = (exponent.max(0) as usize, (-exponent).max(0) as usize);
    let mut room = [0; 48];
    let digits = with_point(digits, 0, &mut room);
    let mut text = vec![b'0'; digits.len().max(places + 1) + zeros_after];
    let end = text.len() - zeros_after;
    text[end - digits.len()..end].copy_from_slice(digits);
    if places > 0 {
        text.insert(end - places, b'.');
    }
    text
}
