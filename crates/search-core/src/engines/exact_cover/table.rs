//! Which items each option has, and which options each item is in.

use super::bits::Block;

/// A problem is small if it has no more options and items than this.
/// A table of clashes and going back by copying make sudokus and queens 1.4 to 1.7 times as quick.
const SMALL: usize = 3000;

pub struct Table {
    pub items_of: Vec<Vec<u32>>,
    pub options_of: Vec<Vec<Block>>,
    pub is_optional: Vec<bool>,
    /// In a small problem, a set for each option: those that share an item with it.
    clashes: Vec<u64>,
}

impl Table {
    pub fn new(items: usize) -> Table {
        let (options_of, is_optional) = (vec![Vec::new(); items], vec![false; items]);
        Table { items_of: Vec::new(), options_of, is_optional, clashes: Vec::new() }
    }

    pub fn add(&mut self, items: &[usize]) {
        let option = Block::of(self.items_of.len());
        for &item in items {
            assert!(item < self.options_of.len(), "exact_cover: an option has an item outside 0..items");
            let blocks = &mut self.options_of[item];
            match blocks.last_mut() {
                Some(block) if block.word == option.word => {
                    assert!(block.bits & option.bits == 0, "exact_cover: an option has the same item twice");
                    block.bits |= option.bits;
                }
                _ => blocks.push(option),
            }
        }
        self.items_of.push(items.iter().map(|&item| item as u32).collect());
    }

    /// Call this after the last option.
    pub fn finish(&mut self) {
        if self.items_of.len().max(self.options_of.len()) <= SMALL {
            let words = self.words();
            self.clashes = vec![0; self.items_of.len() * words];
            for (items, clashes) in self.items_of.iter().zip(self.clashes.chunks_mut(words)) {
                for &item in items {
                    for block in &self.options_of[item as usize] {
                        clashes[block.word] |= block.bits;
                    }
                }
            }
        }
    }

    #[inline]
    pub fn is_small(&self) -> bool {
        !self.clashes.is_empty()
    }

    /// The options that share an item with `option`, in a small problem.
    #[inline]
    pub fn clashes(&self, option: usize) -> &[u64] {
        &self.clashes[option * self.words()..][..self.words()]
    }

    #[inline]
    fn words(&self) -> usize {
        self.items_of.len() / 64 + 1
    }
}
