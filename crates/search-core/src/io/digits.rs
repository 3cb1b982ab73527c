//! Decimal digits, eight at a time in the bytes of a `u64`, the first digit lowest.

/// Times a byte, this has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The value of the digits that start `text`, up to eight of them, and how many they are.
#[inline(always)]
fn read_eight(text: &[u8]) -> (u64, usize) {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    let digits = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    // Adding 118 carries a byte above 9 into its highest bit.
    let others = (digits | digits.wrapping_add(EACH * 118)) & (EACH * 128);
    let count = others.trailing_zeros() / 8;
    // Neighbours merge into pairs, the pairs into fours, and those into one number.
    let digits = digits.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

/// The number that starts `text` and its length, if it has up to 18 digits. `text` has 32 bytes.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(i64, usize)> {
    let is_negative = text[0] == b'-';
    let first = usize::from(is_negative);
    let (mut value, mut count) = read_eight(&text[first..]);
    for &so_far in &[8, 16] {
        if count == so_far {
            let (more, added) = read_eight(&text[first + so_far..]);
            value = value.wrapping_mul(POWERS_OF_TEN[added]).wrapping_add(more);
            count += added;
        }
    }
    if count == 0 || count > 18 {
        return None;
    }
    Some((if is_negative { -(value as i64) } else { value as i64 }, first + count))
}

/// The eight digits of a number below 10^8, with its leading zeros.
#[inline(always)]
fn split(number: u64) -> u64 {
    // It is halved into fours, pairs and digits. The multiplications divide by 100 and by 10.
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

/// Appends `number` to `text`.
#[inline]
pub fn write(number: u64, text: &mut Vec<u8>) {
    const LIMIT: u64 = POWERS_OF_TEN[8];
    if number < LIMIT {
        write_first(number, text);
    } else {
        let high = number / LIMIT;
        if high < LIMIT {
            write_first(high, text);
        } else {
            write_first(high / LIMIT, text);
            write_eight(split(high % LIMIT), text);
        }
        write_eight(split(number % LIMIT), text);
    }
}

/// Eight bytes are quicker to copy than fewer, so this writes eight and takes the spare ones back.
#[inline]
fn write_first(number: u64, text: &mut Vec<u8>) {
    let digits = split(number);
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    write_eight(digits >> (8 * zeros), text);
    text.truncate(text.len() - zeros);
}

#[inline(always)]
fn write_eight(digits: u64, text: &mut Vec<u8>) {
    text.extend_from_slice(&(digits | (EACH * u64::from(b'0'))).to_le_bytes());
}
