//! The table with which `core` parses decimals. It would take 14 KB of a C form's text, so the form
//! computes it instead. The bundler shares this file, to see that the table is still the one in `core`.

const LOWEST: usize = 342;
const HIGHEST: usize = 308;

/// Up to here, negative powers are rounded up.
const LAST_ROUNDED_UP: usize = 27;

/// The first 128 bits of each power of five, from 5^-342 to 5^308, the high half first.
pub type Table = [[u64; 2]; LOWEST + 1 + HIGHEST];

/// A number in base 2^32, the highest digit first.
type Number = [u32; 32];

pub fn fill(table: &mut Table) {
    let (negative, others) = table.split_at_mut(LOWEST);
    let mut number: Number = [0; 32];
    number[0] = 1 << 31;
    for (before, entry) in negative.iter_mut().rev().enumerate() {
        let mut remainder = 0;
        for digit in &mut number {
            let part = remainder << 32 | u64::from(*digit);
            (*digit, remainder) = ((part / 5) as u32, part % 5);
        }
        *entry = halves(first_bits(&number) + u128::from(before < LAST_ROUNDED_UP));
    }
    number = [0; 32];
    number[31] = 1;
    for entry in others {
        *entry = halves(first_bits(&number));
        let mut carry = 0;
        for digit in number.iter_mut().rev() {
            let part = 5 * u64::from(*digit) + carry;
            (*digit, carry) = (part as u32, part >> 32);
        }
    }
}

#[inline(never)]
fn first_bits(number: &Number) -> u128 {
    let mut digits = number.iter().copied().skip_while(|&digit| digit == 0);
    let mut next = || digits.next().unwrap_or(0);
    let first = (0..4).fold(0, |bits, _| bits << 32 | u128::from(next()));
    let room = first.leading_zeros();
    first << room | u128::from(u64::from(next()) << room >> 32)
}

fn halves(bits: u128) -> [u64; 2] {
    [(bits >> 64) as u64, bits as u64]
}
