//! Decimal digits, eight at a time in the bytes of a `u64`, the first digit lowest.

/// Times a byte, this has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH * b'0' as u64;
const HIGH_BITS: u64 = EACH * 128;
const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
const EIGHT_DIGITS: u64 = POWERS_OF_TEN[8];

/// The number that starts `text`, and its length. `None` unless it has up to 18 digits, and a blank
/// or a control character after them. `text` has at least 24 bytes.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(i64, usize)> {
    let word = |at: usize| {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&text[at..at + 8]);
        u64::from_le_bytes(bytes)
    };
    // A minus turns into a leading zero.
    let is_negative = text[0] == b'-';
    let mut length = word_length(word(0));
    let mut value = join(word(0) + u64::from(is_negative) * u64::from(b'0' - b'-'), length)?;
    for &so_far in &[8, 16] {
        if length == so_far {
            let more = word_length(word(so_far));
            value = value.wrapping_mul(POWERS_OF_TEN[more]).wrapping_add(join(word(so_far), more)?);
            length += more;
        }
    }
    let digits = length - usize::from(is_negative);
    if digits == 0 || digits > 18 {
        return None;
    }
    Some((if is_negative { -(value as i64) } else { value as i64 }, length))
}

/// How many bytes come before the first that is a space or below.
#[inline(always)]
fn word_length(bytes: u64) -> usize {
    (bytes.wrapping_sub(EACH * u64::from(b'!')) & HIGH_BITS).trailing_zeros() as usize / 8
}

/// The value of the first `count` bytes, if they are digits.
#[inline(always)]
fn join(bytes: u64, count: usize) -> Option<u64> {
    let digits = (bytes ^ ZEROS).checked_shl(64 - 8 * count as u32).unwrap_or(0);
    // Adding 118 carries a byte above 9 into its highest bit.
    if (digits | digits.wrapping_add(EACH * 118)) & HIGH_BITS != 0 {
        return None;
    }
    // Neighbours merge into pairs, the pairs into fours, and those into one number.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// The eight digits of a number below 10^8, with its leading zeros.
#[inline(always)]
fn split(number: u64) -> u64 {
    // It is halved into fours, pairs and digits. The multiplications divide by 100 and by 10.
    let fours = u64::from(number as u32 / 10_000) | u64::from(number as u32 % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

/// Appends a number to `text`.
#[inline]
pub fn write(is_negative: bool, size: u64, text: &mut Vec<u8>) {
    // Copies of a fixed length are quickest, so this takes more room than it needs, and gives it back.
    let start = text.len();
    text.extend_from_slice(&[b'-'; 32]);
    let (room, mut length) = (&mut text[start..start + 32], usize::from(is_negative));
    let mut put = |number: u64, is_first: bool| {
        let digits = split(number);
        let zeros = if is_first { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
        room[length..length + 8].copy_from_slice(&(digits >> (8 * zeros) | ZEROS).to_le_bytes());
        length += 8 - zeros;
    };
    let (high, low) = (size / EIGHT_DIGITS, size % EIGHT_DIGITS);
    if high == 0 {
        put(low, true);
    } else if high < EIGHT_DIGITS {
        put(high, true);
        put(low, false);
    } else {
        put(high / EIGHT_DIGITS, true);
        put(high % EIGHT_DIGITS, false);
        put(low, false);
    }
    text.truncate(start + length);
}
