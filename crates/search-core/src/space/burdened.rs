//! A space in which one arrival makes all worse ones count as seen.

use super::numbered::clear_bits;
use super::{Numbered, Seen, Space};

/// `Burdened(places, things)` has the states `(place, burden)`. A burden is a set of the first
/// `things` bits, each of which can only be a disadvantage: a gem still missing, a toll to pay.
///
/// To come to a place later, with all the burdens of an earlier arrival, gains nothing. So such a
/// state counts as seen, and a search often visits one state a place instead of `2^things`. The goal
/// must welcome fewer burdens too, since a search may never come to it with more.
///
/// ```
/// use search_core::space::{Burdened, Seen, Space};
///
/// let mut seen = Burdened(0..10, 3).nothing_seen();
/// assert!(seen.insert(&(7, 0b010)));
/// assert!(!seen.insert(&(7, 0b011)));
/// assert!(seen.insert(&(7, 0b101)));
/// ```
#[derive(Clone, Copy)]
pub struct Burdened<N>(pub N, pub usize);

pub struct Arrivals<N> {
    space: Burdened<N>,
    words: Vec<u64>,
    /// For each bit of a word, the bits of the same place with as many burdens or more. Burdens
    /// past the sixth lie in other words, so only equal ones are compared.
    no_better: [u64; 64],
}

impl<N: Numbered> Space<(N::State, u32)> for Burdened<N> {
    type Seen = Arrivals<N>;

    fn nothing_seen(&self) -> Arrivals<N> {
        let Burdened(places, things) = self;
        let words = clear_bits(places.state_count().saturating_mul(1 << (*things).min(63)));
        let mut no_better = [0; 64];
        for bit in (0..64).rev() {
            let heavier = (0..(*things).min(6)).map(|thing| no_better[bit | 1 << thing]);
            no_better[bit] = heavier.fold(1 << bit, |all, some| all | some);
        }
        Arrivals { space: self.clone(), words, no_better }
    }
}

impl<N: Numbered> Arrivals<N> {
    #[inline]
    fn number_of(&self, (place, burden): &(N::State, u32)) -> Option<usize> {
        let Burdened(places, things) = &self.space;
        Some(places.number_of(place)? << things | *burden as usize)
            .filter(|_| u64::from(*burden) >> things == 0)
    }
}

impl<N: Numbered> Seen<(N::State, u32)> for Arrivals<N> {
    const IS_EXACT: bool = false;

    #[inline]
    fn insert(&mut self, state: &(N::State, u32)) -> bool {
        self.number_of(state).map_or(false, |number| {
            let word = &mut self.words[number / 64];
            let is_new = *word & 1 << (number % 64) == 0;
            *word |= self.no_better[number % 64];
            is_new
        })
    }

    #[inline]
    fn contains(&self, state: &(N::State, u32)) -> bool {
        self.number_of(state).map_or(false, |number| self.words[number / 64] & 1 << (number % 64) != 0)
    }
}
