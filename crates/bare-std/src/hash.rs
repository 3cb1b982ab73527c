//! `core::hash`, and the hashers of `std`.

pub use core::hash::*;

/// Makes the hasher of a `HashMap`. Nothing in it is random.
#[derive(Clone, Debug, Default)]
pub struct RandomState(());

impl RandomState {
    #[inline]
    pub fn new() -> RandomState {
        RandomState(())
    }
}

impl BuildHasher for RandomState {
    type Hasher = QuickHasher;

    #[inline]
    fn build_hasher(&self) -> QuickHasher {
        QuickHasher(ODD_NOISE)
    }
}

/// 2^64 divided by the golden ratio.
const ODD_NOISE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Multiplies each word in, and folds the two halves of the product together.
#[derive(Clone)]
pub struct QuickHasher(u64);

macro_rules! as_one_word {
    ($($method:ident $integer:ty),*) => {$(
        #[inline]
        fn $method(&mut self, number: $integer) {
            let product = u128::from(self.0 ^ number as u64) * u128::from(ODD_NOISE);
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    )*};
}

impl Hasher for QuickHasher {
    as_one_word!(write_u8 u8, write_u16 u16, write_u32 u32, write_u64 u64, write_usize usize);

    #[inline]
    fn write(&mut self, mut bytes: &[u8]) {
        while let Some((word, rest)) = bytes.split_first_chunk() {
            self.write_u64(u64::from_le_bytes(*word));
            bytes = rest;
        }
        if !bytes.is_empty() {
            self.write_u64(bytes.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

/// SipHash-1-3 with a key of zeros, so that it gives the same numbers as in `std`.
#[derive(Clone, Debug)]
pub struct DefaultHasher {
    state: [u64; 4],
    /// The bytes after the last whole word.
    tail: u64,
    length: u64,
}

impl DefaultHasher {
    pub fn new() -> DefaultHasher {
        let state = [*b"somepseu", *b"dorandom", *b"lygenera", *b"tedbytes"].map(u64::from_be_bytes);
        DefaultHasher { state, tail: 0, length: 0 }
    }

    fn absorb(&mut self, word: u64) {
        self.state[3] ^= word;
        self.round();
        self.state[0] ^= word;
    }

    fn round(&mut self) {
        let [mut a, mut b, mut c, mut d] = self.state;
        for (first, second) in [(13, 16), (17, 21)] {
            (a, c) = (a.wrapping_add(b), c.wrapping_add(d));
            (b, d) = (b.rotate_left(first) ^ a, d.rotate_left(second) ^ c);
            (a, c) = (c, a.rotate_left(32));
        }
        self.state = [a, b, c, d];
    }
}

impl Default for DefaultHasher {
    fn default() -> DefaultHasher {
        DefaultHasher::new()
    }
}

impl Hasher for DefaultHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.tail |= u64::from(byte) << (8 * (self.length % 8));
            self.length += 1;
            if self.length.is_multiple_of(8) {
                self.absorb(self.tail);
                self.tail = 0;
            }
        }
    }

    fn finish(&self) -> u64 {
        let mut last = self.clone();
        last.absorb(self.length << 56 | self.tail);
        last.state[2] ^= 0xff;
        (0..3).for_each(|_| last.round());
        last.state.iter().fold(0, |all, word| all ^ word)
    }
}
