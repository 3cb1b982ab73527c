//! Reads numbers eight digits at a time, in the bytes of a `u64`, and writes them four at a time.

/// Times a byte, this has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = EACH * 128;
const FOUR_DIGITS: u64 = 10_000;
const EIGHT_DIGITS: u64 = FOUR_DIGITS * FOUR_DIGITS;

/// The number that starts `text`, and its length. It may be `None` for a number of over 18 digits,
/// or with no blank after it. `text` has at least 24 bytes.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(i64, usize)> {
    // Most numbers are short. One digit or two is a toss-up, so no branch asks which.
    if (text[1] <= b' ') | (text[2] <= b' ') && text[0].is_ascii_digit() {
        let (first, second) = (i64::from(text[0] - b'0'), i64::from(text[1].wrapping_sub(b'0')));
        let has_two = i64::from(second <= 9);
        return Some((first + has_two * (9 * first + second), 1 + has_two as usize));
    }
    let eight_from = |at: usize| {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&text[at..at + 8]);
        u64::from_le_bytes(bytes)
    };
    let length = [0, 8, 16].iter().find_map(|&at| Some(at + first_blank(eight_from(at))?))?;
    let is_negative = text[0] == b'-';
    let (start, count) = (usize::from(is_negative), length.wrapping_sub(usize::from(is_negative)));
    let value = match count {
        1..=7 => join(eight_from(start), count)?,
        8..=16 => join(eight_from(start), count - 8)? * EIGHT_DIGITS + join(eight_from(length - 8), 8)?,
        17..=18 => {
            let high =
                join(eight_from(start), count - 16)? * EIGHT_DIGITS + join(eight_from(length - 16), 8)?;
            high * EIGHT_DIGITS + join(eight_from(length - 8), 8)?
        }
        _ => return None,
    } as i64;
    Some((if is_negative { -value } else { value }, length))
}

/// The place of the first byte that is no visible character of ASCII.
#[inline(always)]
fn first_blank(bytes: u64) -> Option<usize> {
    let blanks = bytes.wrapping_sub(EACH * u64::from(b'!')) & HIGH_BITS;
    Some(blanks.trailing_zeros() as usize / 8).filter(|_| blanks != 0)
}

/// The value of the first `count` bytes, if they are digits.
#[inline(always)]
fn join(bytes: u64, count: usize) -> Option<u64> {
    let digits = (bytes ^ (EACH * u64::from(b'0'))) << (32 - 4 * count) << (32 - 4 * count);
    // Adding 118 carries a byte above 9 into its highest bit.
    if (digits | digits.wrapping_add(EACH * 118)) & HIGH_BITS != 0 {
        return None;
    }
    // Neighbours merge into pairs, the pairs into fours, and those into one number.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(FOUR_DIGITS << 32 | 1) >> 32)
}

/// Appends a number to `text`.
#[inline(never)]
pub fn write(is_negative: bool, size: u64, text: &mut Vec<u8>) {
    // Copies of a fixed length are quickest, so this takes more room than it needs, and gives it back.
    let start = text.len();
    text.extend_from_slice(&[b'-'; 32]);
    let room = &mut text[start + usize::from(is_negative)..];
    let (mut later, mut count, mut first) = ([0; 4], 0, size);
    while first >= FOUR_DIGITS {
        later[count % 4] = first % FOUR_DIGITS;
        first /= FOUR_DIGITS;
        count += 1;
    }
    let zeros = [10, 100, 1000].iter().filter(|&&power| first < power).count();
    room[..4].copy_from_slice(&(four_digits(first) >> (8 * zeros)).to_le_bytes());
    let mut length = 4 - zeros;
    while count > 0 {
        count -= 1;
        room[length..length + 4].copy_from_slice(&four_digits(later[count % 4]).to_le_bytes());
        length += 4;
    }
    text.truncate(start + usize::from(is_negative) + length);
}

/// The two digits of each number below 100.
const PAIRS: &[u8; 200] = b"00010203040506070809101112131415161718192021222324252627282930313233\
    34353637383940414243444546474849505152535455565758596061626364656667\
    6869707172737475767778798081828384858687888990919293949596979899";

/// The digits of a number below 10,000, with its leading zeros.
#[inline(always)]
fn four_digits(number: u64) -> u32 {
    let (high, low) = ((number as u32 / 100 % 100 * 2) as usize, (number as u32 % 100 * 2) as usize);
    u32::from_le_bytes([PAIRS[high], PAIRS[high + 1], PAIRS[low], PAIRS[low + 1]])
}
