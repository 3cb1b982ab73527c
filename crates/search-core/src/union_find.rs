//! Sets of numbers that can be joined. The least number of a set stands for it.

/// For each number, how far below it its parent is. That is 0 for the least of a set, so new numbers cost only zeros.
#[derive(Default)]
pub struct UnionFind {
    pub gaps: Vec<u32>,
}

impl UnionFind {
    /// Adds numbers, each in a set of its own, until there are `count`.
    #[inline]
    pub fn grow_to(&mut self, count: usize) {
        self.gaps.resize(count, 0);
    }

    #[inline]
    pub fn parent(&self, number: u32) -> u32 {
        number - self.gaps[number as usize]
    }

    /// Returns whether they were in different sets.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.least_with(a), self.least_with(b));
        self.gaps[a.max(b) as usize] = a.max(b) - a.min(b);
        a != b
    }

    /// It halves the way for the next time.
    #[inline]
    fn least_with(&mut self, mut number: u32) -> u32 {
        loop {
            let grandparent = self.parent(self.parent(number));
            self.gaps[number as usize] = number - grandparent;
            if self.gaps[grandparent as usize] == 0 {
                return grandparent;
            }
            number = grandparent;
        }
    }
}
