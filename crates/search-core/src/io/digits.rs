//! Reads numbers eight digits at a time, in the bytes of a `u64`, and writes them four at a time.

/// Times a byte, this has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = EACH * 128;
const FOUR_DIGITS: u64 = 10_000;
const EIGHT_DIGITS: u64 = FOUR_DIGITS * FOUR_DIGITS;
const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, EIGHT_DIGITS];

/// The number that starts `text`, and its length. It is `None` for a number of over 18 digits.
/// `text` has at least 25 bytes.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(i64, usize)> {
    // Most numbers are short. One digit or two is a toss-up, so no branch asks which.
    if text[1].min(text[2]) <= b' ' && text[0].is_ascii_digit() {
        let (first, second) = (i64::from(text[0] - b'0'), i64::from(text[1].wrapping_sub(b'0')));
        let has_two = i64::from(second <= 9);
        return Some((first + has_two * (9 * first + second), 1 + has_two as usize));
    }
    let sign = usize::from(text[0] == b'-');
    let (mut value, mut count) = leading_digits(&text[sign..]);
    if count == 8 {
        let (rest, more) = leading_digits(&text[sign + 8..]);
        value = value * POWERS_OF_TEN[more] + rest;
        count += more;
        if more == 8 {
            let (rest, more) = leading_digits(&text[sign + 16..]);
            if more > 2 {
                return None;
            }
            value = value * POWERS_OF_TEN[more] + rest;
            count += more;
        }
    } else if count == 0 {
        return None;
    }
    Some((if sign == 1 { -(value as i64) } else { value as i64 }, sign + count))
}

/// The value of up to eight digits that start `text`, and how many they are.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (u64, usize) {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    let digits = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    // Adding 118 carries a byte above 9 into its highest bit.
    let others = (digits | digits.wrapping_add(EACH * 118)) & HIGH_BITS;
    if others == 0 {
        return (join(digits), 8);
    }
    let count = others.trailing_zeros() as usize / 8;
    (join(digits << 8 << (56 - 8 * count)), count)
}

/// Neighbouring digits merge into pairs, the pairs into fours, and those into one number.
#[inline(always)]
fn join(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(FOUR_DIGITS << 32 | 1) >> 32
}

/// Appends a number to `text`.
#[inline(never)]
pub fn write(is_negative: bool, size: u64, text: &mut Vec<u8>) {
    // Copies of a fixed length are quickest, so this takes more room than it needs, and gives it back.
    let start = text.len();
    text.extend_from_slice(&[b'-'; 32]);
    let mut room = Room { bytes: &mut text[start..start + 32], used: usize::from(is_negative) };
    if size < EIGHT_DIGITS {
        room.up_to_eight(size as u32);
    } else {
        let (high, low) = (size / EIGHT_DIGITS, size % EIGHT_DIGITS);
        if high < EIGHT_DIGITS {
            room.up_to_eight(high as u32);
        } else {
            room.up_to_four((high / EIGHT_DIGITS) as u32);
            room.eight((high % EIGHT_DIGITS) as u32);
        }
        room.eight(low as u32);
    }
    let end = start + room.used;
    text.truncate(end);
}

/// The two digits of each number below 100.
const PAIRS: &[u8; 200] = b"00010203040506070809101112131415161718192021222324252627282930313233\
    34353637383940414243444546474849505152535455565758596061626364656667\
    6869707172737475767778798081828384858687888990919293949596979899";

struct Room<'a> {
    bytes: &'a mut [u8],
    used: usize,
}

impl Room<'_> {
    /// Writes the four digits of a number, but for the first `skipped`.
    #[inline(always)]
    fn four(&mut self, number: u32, skipped: usize) {
        let (high, low) = ((number / 100 * 2) as usize, (number % 100 * 2) as usize);
        let digits = u32::from_le_bytes([PAIRS[high], PAIRS[high + 1], PAIRS[low], PAIRS[low + 1]]);
        self.bytes[self.used..self.used + 4].copy_from_slice(&(digits >> (8 * skipped)).to_le_bytes());
        self.used += 4 - skipped;
    }

    #[inline(always)]
    fn eight(&mut self, number: u32) {
        self.four(number / FOUR_DIGITS as u32, 0);
        self.four(number % FOUR_DIGITS as u32, 0);
    }

    #[inline(always)]
    fn up_to_four(&mut self, number: u32) {
        match number {
            0..=9 => self.four(number, 3),
            10..=99 => self.four(number, 2),
            100..=999 => self.four(number, 1),
            _ => self.four(number, 0),
        }
    }

    #[inline(always)]
    fn up_to_eight(&mut self, number: u32) {
        if number < FOUR_DIGITS as u32 {
            self.up_to_four(number);
        } else {
            self.up_to_four(number / FOUR_DIGITS as u32);
            self.four(number % FOUR_DIGITS as u32, 0);
        }
    }
}
