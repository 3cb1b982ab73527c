//! A space in which one arrival makes all worse ones count as seen.

use super::numbered::{checked_count, clear_bits};
use super::{Numbered, Seen, Space, Spot};

/// `Burdened(places, things)` has the states `(place, burden)`. A burden is a set of the first
/// `things` bits, each of which can only be a disadvantage: a gem still missing, a toll to pay.
///
/// To come to a place later, with all the burdens of an earlier arrival, gains nothing. So such a
/// state counts as seen, and a search often visits one state a place instead of `2^things`.
///
/// ```
/// use search_core::prelude::*;
///
/// // The key lies at 0, and the door at 4 needs it. The burden is that the key is still missing.
/// let search = fewest_steps(Burdened(0..=5, 1), (2, 1), |&(n, missing), next| {
///     next.push((n - 1, if n == 1 { 0 } else { missing }));
///     next.push_if(n != 3 || missing == 0, (n + 1, missing));
/// });
/// assert_eq!(search.to_any(|&(n, _)| n == 5), Some(7));
/// ```
///
/// # Constraints
///
/// Fewer burdens allow every move and every goal that more do. So the set is the keys that are
/// missing, and not those that are held.
///
/// # Panics
///
/// In a debug build, if a skipped state does better. To find that out, the search is made once more
/// without skipping any.
/// With more than 32 things.
///
/// # Cost
///
/// Up to 10 things, a place costs `2^things` bits. With more it keeps a list of its best burdens.
/// That costs about 60 bytes a place, and each arrival reads the list.
#[derive(Clone, Copy)]
pub struct Burdened<N>(pub N, pub usize);

/// Up to so many things, a bit for each set is quicker than a list.
const FEW: usize = 10;
/// The sets of so many things fill one word.
const IN_A_WORD: usize = 6;

pub struct BestBurdens<N> {
    space: Burdened<N>,
    /// With few things, a bit for each state.
    words: Vec<u64>,
    /// For each bit of a word, the bits of the same place with as many burdens or more.
    no_better: [u64; 64],
    /// With many things, the burdens at each place that hold no other one.
    lightest: Vec<Vec<u32>>,
}

impl<N: Numbered> Space<(N::State, u32)> for Burdened<N> {
    type Seen = BestBurdens<N>;

    fn nothing_seen(&self) -> BestBurdens<N> {
        let (places, things) = (self.0.state_count(), self.1);
        assert!(things <= 32, "a burden is a set of up to 32 things");
        let mut best =
            BestBurdens { space: self.clone(), words: Vec::new(), no_better: [0; 64], lightest: Vec::new() };
        if things > FEW {
            const BITS_A_LIST: usize = 8 * std::mem::size_of::<Vec<u32>>();
            let lists = checked_count(places.saturating_mul(BITS_A_LIST as u64)) / BITS_A_LIST;
            best.lightest.resize_with(lists, Vec::new);
        } else {
            best.words = clear_bits(places.saturating_mul(1 << things));
            for bit in (0..64).rev() {
                let heavier = (0..things.min(IN_A_WORD)).map(|thing| best.no_better[bit | 1 << thing]);
                best.no_better[bit] = heavier.fold(1 << bit, |all, some| all | some);
            }
        }
        best
    }
}

impl<N: Numbered> BestBurdens<N> {
    /// The number of a state's place, if the state lies in the space.
    #[inline]
    fn number_of_place(&self, (place, burden): &(N::State, u32)) -> Option<usize> {
        if u64::from(*burden) >> self.space.1 != 0 {
            return None;
        }
        self.space.0.number_of(place)
    }

    #[inline]
    fn is_beaten(&self, place: usize, burden: u32) -> bool {
        if self.space.1 > FEW {
            return self.lightest[place].iter().any(|earlier| earlier & !burden == 0);
        }
        let number = place << self.space.1 | burden as usize;
        self.words[number / 64] & 1 << (number % 64) != 0
    }

    /// Inserts a state whose place lies in one word.
    #[inline]
    fn insert_among_few(&mut self, state: &(N::State, u32)) -> bool {
        self.number_of_place(state).map_or(false, |place| {
            let number = place << self.space.1 | state.1 as usize;
            let word = &mut self.words[number / 64];
            let is_new = *word & 1 << (number % 64) == 0;
            *word |= self.no_better[number % 64];
            is_new
        })
    }

    /// Inserts a state whose place takes a list, or several words.
    #[inline(never)]
    fn insert_among_many(&mut self, place: usize, burden: u32) -> bool {
        let things = self.space.1;
        if self.is_beaten(place, burden) {
            return false;
        }
        if things > FEW {
            self.lightest[place].retain(|earlier| burden & !earlier != 0);
            self.lightest[place].push(burden);
        } else {
            // The first six things of a burden say which bit it has, and the others which word. This visits
            // each word that stands for those others and any more, by counting up with their bits kept set.
            let (words, own) = (1 << (things - IN_A_WORD), burden as usize / 64);
            let mut word = own;
            while word < words {
                self.words[place * words + word] |= self.no_better[burden as usize % 64];
                word = (word + 1) | own;
            }
        }
        true
    }
}

impl<N: Numbered> Seen<(N::State, u32)> for BestBurdens<N> {
    const IS_EXACT: bool = false;
    const KEYS_ARE_UNIQUE: bool = true;

    #[inline]
    fn insert(&mut self, state: &(N::State, u32)) -> bool {
        if self.space.1 <= IN_A_WORD {
            return self.insert_among_few(state);
        }
        self.number_of_place(state).map_or(false, |place| self.insert_among_many(place, state.1))
    }

    #[inline]
    fn contains(&self, state: &(N::State, u32)) -> bool {
        self.number_of_place(state).map_or(false, |place| self.is_beaten(place, state.1))
    }

    #[inline]
    fn key(&self, state: &(N::State, u32)) -> Option<u64> {
        Some((self.number_of_place(state)? as u64) << self.space.1 | u64::from(state.1))
    }

    fn worsen(&self, (_, burden): &mut (N::State, u32)) {
        *burden = ((1u64 << self.space.1) - 1) as u32;
    }

    fn spot_of(&self, (place, _): &(N::State, u32)) -> Option<Spot> {
        self.space.0.spot_of(place)
    }
}
