//! Tests of 64 values at once. A loop of a fixed length with no way out becomes vector code.

/// How many values a block has.
pub const BLOCK: usize = 64;

/// Shows `visit` the place of each value from `first` on for which `test` holds. It is for tests that seldom do.
#[inline(always)]
pub fn each<T: Copy>(values: &[T], mut first: usize, test: impl Fn(T) -> bool, mut visit: impl FnMut(usize)) {
    while first < values.len() {
        let block = values.get(first..first + BLOCK);
        // To ask whether there is any is quicker than to ask where.
        if block.map_or(true, |block| block.iter().fold(false, |any, &value| any | test(value))) {
            let mut found = bits(values, first, &test);
            while found != 0 {
                visit(first + found.trailing_zeros() as usize);
                found &= found - 1;
            }
        }
        first += BLOCK;
    }
}

/// A bit for each of the [`BLOCK`] values from `first` on, or as many as there are: whether `test`
/// holds for it.
#[inline(always)]
pub fn bits<T: Copy>(values: &[T], first: usize, test: impl Fn(T) -> bool) -> u64 {
    // Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    if values.len() < BLOCK {
        return values[first..].iter().rev().fold(0, |bits, &value| bits << 1 | u64::from(test(value)));
    }
    // The last block overlaps the one before it.
    let start = first.min(values.len() - BLOCK);
    let mut flags = [0; BLOCK];
    for (flag, &value) in flags.iter_mut().zip(&values[start..start + BLOCK]) {
        *flag = u8::from(test(value));
    }
    let bits = flags.chunks(8).rev().fold(0, |bits, eight| {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(eight);
        bits << 8 | u64::from_le_bytes(bytes).wrapping_mul(GATHER) >> 56
    });
    bits >> (first - start)
}
