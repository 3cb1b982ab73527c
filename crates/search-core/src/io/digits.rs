//! Reads and writes numbers eight digits at a time, in the bytes of a `u64`.

/// Times a byte, this has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = EACH * 128;
const ZEROS: u64 = EACH * b'0' as u64;
const FOUR_DIGITS: u64 = 10_000;
const EIGHT_DIGITS: u64 = FOUR_DIGITS * FOUR_DIGITS;
/// Any number of so many digits fits in an `i64`.
const MOST_DIGITS: usize = 18;

/// The number that starts `text`, and its length. It stops after [`MOST_DIGITS`].
/// `text` has at least 20 bytes.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(i64, usize)> {
    // In a row of single digits, a branch lets the processor run ahead. Whole runs on a matrix of
    // 0s and 1s are a fifth quicker for it.
    if text[1] == b' ' && text[0].is_ascii_digit() {
        return Some((i64::from(text[0] - b'0'), 1));
    }
    // Elsewhere, one digit or two is a toss-up, so no branch asks which.
    if text[1].min(text[2]) <= b' ' && text[0].is_ascii_digit() {
        let (first, second) = (i64::from(text[0] - b'0'), i64::from(text[1].wrapping_sub(b'0')));
        let has_two = i64::from(second <= 9);
        return Some((first + has_two * (9 * first + second), 1 + has_two as usize));
    }
    let sign = usize::from(text[0] == b'-');
    let (mut value, mut count) = leading_digits(&text[sign..]);
    if count == 8 {
        while text[sign + count].is_ascii_digit() && count < MOST_DIGITS {
            value = 10 * value + u64::from(text[sign + count] - b'0');
            count += 1;
        }
    } else if count == 0 {
        return None;
    }
    Some((if sign == 1 { -(value as i64) } else { value as i64 }, sign + count))
}

/// The number that the first `length` bytes of `text` are, if they are one to eight digits.
#[inline(always)]
pub fn read_exactly(text: &[u8], length: usize) -> Option<u64> {
    if length == 0 || length > 8 {
        return None;
    }
    let digits = (word(text) ^ ZEROS) << (64 - 8 * length);
    Some(join(digits)).filter(|_| above_nine(digits) == 0)
}

/// A bit for each space among the first 64 bytes of `text`.
#[inline(always)]
pub fn spaces(text: &[u8]) -> u64 {
    let mut are_spaces = [0; 64];
    for (is_space, &byte) in are_spaces.iter_mut().zip(&text[..64]) {
        *is_space = u8::from(byte == b' ');
    }
    are_spaces.chunks_exact(8).rev().fold(0, |bits, eight| {
        // The product gathers the lowest bits of all eight bytes in its highest byte.
        bits << 8 | word(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// The value of up to eight digits that start `text`, and how many they are.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (u64, usize) {
    let digits = word(text) ^ ZEROS;
    let others = above_nine(digits);
    if others == 0 {
        return (join(digits), 8);
    }
    let count = others.trailing_zeros() as usize / 8;
    (join(digits << 8 << (56 - 8 * count)), count)
}

#[inline(always)]
fn word(text: &[u8]) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    u64::from_le_bytes(bytes)
}

/// Adding 118 carries a byte above 9 into its highest bit.
#[inline(always)]
fn above_nine(digits: u64) -> u64 {
    (digits | digits.wrapping_add(EACH * 118)) & HIGH_BITS
}

/// Neighbouring digits merge into pairs, the pairs into fours, and those into one number.
#[inline(always)]
fn join(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(FOUR_DIGITS << 32 | 1) >> 32
}

/// The inverse of [`join`]. A product and a shift divide by 100, and then by 10, in several places at once.
#[inline(always)]
fn split(number: u64) -> u64 {
    let fours = (number / FOUR_DIGITS) | (number % FOUR_DIGITS) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

/// Appends a number to `text`.
#[inline(never)]
pub fn write(is_negative: bool, size: u64, text: &mut Vec<u8>) {
    // Copies of a fixed length are quickest, so this takes more room than it needs, and gives it back.
    let start = text.len();
    text.extend_from_slice(&[b'-'; 32]);
    let (room, mut used) = (&mut text[start..start + 32], usize::from(is_negative));
    let mut put = |digits: u64, count: usize| {
        room[used..used + 8].copy_from_slice(&(digits + ZEROS).to_le_bytes());
        used += count;
    };
    let high = size / EIGHT_DIGITS;
    let first = match high {
        0 => size,
        _ if high < EIGHT_DIGITS => high,
        _ => high / EIGHT_DIGITS,
    };
    let (mut count, mut power) = (1, 10);
    while first >= power {
        count += 1;
        power *= 10;
    }
    put(if count == 1 { first } else { split(first) >> (64 - 8 * count) }, count);
    if high >= EIGHT_DIGITS {
        put(split(high % EIGHT_DIGITS), 8);
    }
    if high > 0 {
        put(split(size % EIGHT_DIGITS), 8);
    }
    text.truncate(start + used);
}
