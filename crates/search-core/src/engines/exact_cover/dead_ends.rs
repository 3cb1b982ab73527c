//! Sets of uncovered items that are known to have no solution.
//!
//! Different choices often cover the same items, and what is left is then the same problem.
//! Tiling 8x10 with dominoes fails 1,000 times sooner for it. Where nothing repeats, it costs up to a tenth.

/// The most words that the table takes.
const MOST_WORDS: usize = 1 << 16;
/// A search with fewer dead ends than this is over before a table could pay.
const FEWEST: usize = 256;

/// Each set has one slot, and pushes out the set that was there. An empty slot holds the empty set.
#[derive(Default)]
pub struct DeadEnds {
    words: Vec<u64>,
    slots: usize,
    met: usize,
}

impl DeadEnds {
    #[inline]
    pub fn contains(&self, set: &[u64]) -> bool {
        if self.slots == 0 {
            return false;
        }
        let kept = &self.words[self.place(set)..];
        set.iter().zip(kept).all(|(a, b)| a == b) && set.iter().any(|&word| word != 0)
    }

    pub fn insert(&mut self, set: &[u64]) {
        self.met += 1;
        if self.met >= FEWEST.max(self.slots) && 4 * self.met * set.len() <= MOST_WORDS {
            self.slots = 4 * self.met;
            self.words = vec![0; self.slots * set.len()];
        }
        if self.slots > 0 {
            let place = self.place(set);
            self.words[place..place + set.len()].copy_from_slice(set);
        }
    }

    #[inline]
    fn place(&self, set: &[u64]) -> usize {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = set.iter().fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word).wrapping_mul(MIXER));
        (((hash >> 32) * self.slots as u64) >> 32) as usize * set.len()
    }
}
