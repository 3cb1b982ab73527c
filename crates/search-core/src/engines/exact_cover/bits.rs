//! Sets of numbers, at 64 to a word.

/// The members of a set that lie in one of its words.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub word: usize,
    pub bits: u64,
}

impl Block {
    #[inline]
    pub fn of(member: usize) -> Block {
        Block { word: member / 64, bits: 1 << (member % 64) }
    }

    /// The members that are in `set` too.
    #[inline]
    pub fn within(self, set: &[u64]) -> Block {
        Block { word: self.word, bits: self.bits & set[self.word] }
    }

    /// The least member, of a block that has one.
    #[inline]
    pub fn least(self) -> usize {
        64 * self.word + self.bits.trailing_zeros() as usize
    }
}

impl Iterator for Block {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.bits == 0 {
            return None;
        }
        let member = self.least();
        self.bits &= self.bits - 1;
        Some(member)
    }
}

/// The set `0..size`.
pub fn full_set(size: usize) -> Vec<u64> {
    let mut set = vec![!0; size / 64 + 1];
    set[size / 64] = (1 << (size % 64)) - 1;
    set
}

#[inline]
pub fn blocks(set: &[u64]) -> impl Iterator<Item = Block> + '_ {
    set.iter().enumerate().map(|(word, &bits)| Block { word, bits })
}

/// Adds a number that is not in `set`, or removes one that is.
#[inline]
pub fn flip(set: &mut [u64], number: usize) {
    set[number / 64] ^= 1 << (number % 64);
}
