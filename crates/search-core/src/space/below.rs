//! `..count` as a space. With no start to compare with and subtract, a look-up in it is the quickest.
//! That counts where a search does little else than read a table.

use std::ops::RangeTo;

use super::Numbered;

impl Numbered for RangeTo<usize> {
    type State = usize;

    #[inline]
    fn state_count(&self) -> u64 {
        self.end as u64
    }

    #[inline]
    fn number_of(&self, state: &usize) -> Option<usize> {
        if *state < self.end {
            Some(*state)
        } else {
            None
        }
    }

    fn state_at(&self, number: usize) -> usize {
        number
    }
}
