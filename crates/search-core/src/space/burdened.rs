//! A space in which one arrival makes all worse ones count as seen.

use super::numbered::{checked_count, clear_bits};
use super::{Numbered, Seen, Space, Spot};

/// `Burdened(places, things)` has the states `(place, burden)`. A burden is a set of the first
/// `things` bits, each of which can only be a disadvantage: a gem still missing, a toll to pay.
///
/// To come to a place later, with all the burdens of an earlier arrival, gains nothing. So such a
/// state counts as seen, and a search often visits one state a place instead of `2^things`. The goal
/// must welcome fewer burdens too, since a search may never come to it with more.
///
/// Up to 10 things, a place costs `2^things` bits. With more, up to 32, it keeps a list of its best
/// burdens. That costs about 60 bytes a place, and each arrival reads the list.
///
/// ```
/// use search_core::space::{Burdened, Seen, Space, Spot};
///
/// let mut seen = Burdened(0..10, 3).nothing_seen();
/// assert!(seen.insert(&(7, 0b010)));
/// assert!(!seen.insert(&(7, 0b011)));
/// assert!(seen.insert(&(7, 0b101)));
/// ```
#[derive(Clone, Copy)]
pub struct Burdened<N>(pub N, pub usize);

/// Up to so many things, a bit for each set is quicker than a list.
const FEW: usize = 10;

pub struct Arrivals<N> {
    space: Burdened<N>,
    /// With few things, a bit for each state.
    words: Vec<u64>,
    /// For each bit of a word, the bits of the same place with as many burdens or more. Burdens
    /// past the sixth lie in other words, so only equal ones are compared.
    no_better: [u64; 64],
    /// With many things, the burdens at each place that hold no other one.
    lightest: Vec<Vec<u32>>,
}

impl<N: Numbered> Space<(N::State, u32)> for Burdened<N> {
    type Seen = Arrivals<N>;

    fn nothing_seen(&self) -> Arrivals<N> {
        let (places, things) = (self.0.state_count(), self.1);
        assert!(things <= 32, "a burden is a set of up to 32 things");
        let mut arrivals =
            Arrivals { space: self.clone(), words: Vec::new(), no_better: [0; 64], lightest: Vec::new() };
        if things > FEW {
            const BITS_A_LIST: usize = 8 * std::mem::size_of::<Vec<u32>>();
            let lists = checked_count(places.saturating_mul(BITS_A_LIST as u64)) / BITS_A_LIST;
            arrivals.lightest.resize_with(lists, Vec::new);
        } else {
            arrivals.words = clear_bits(places.saturating_mul(1 << things));
            for bit in (0..64).rev() {
                let heavier = (0..things.min(6)).map(|thing| arrivals.no_better[bit | 1 << thing]);
                arrivals.no_better[bit] = heavier.fold(1 << bit, |all, some| all | some);
            }
        }
        arrivals
    }
}

impl<N: Numbered> Arrivals<N> {
    /// The number of a state's place, if the state lies in the space.
    #[inline]
    fn place_of(&self, (place, burden): &(N::State, u32)) -> Option<usize> {
        if u64::from(*burden) >> self.space.1 != 0 {
            return None;
        }
        self.space.0.number_of(place)
    }

    fn is_beaten_in_list(&self, place: usize, burden: u32) -> bool {
        self.lightest[place].iter().any(|earlier| earlier & !burden == 0)
    }

    #[inline(never)]
    fn insert_in_list(&mut self, place: usize, burden: u32) -> bool {
        let is_new = !self.is_beaten_in_list(place, burden);
        if is_new {
            self.lightest[place].retain(|earlier| burden & !earlier != 0);
            self.lightest[place].push(burden);
        }
        is_new
    }
}

impl<N: Numbered> Seen<(N::State, u32)> for Arrivals<N> {
    const IS_EXACT: bool = false;

    #[inline]
    fn insert(&mut self, state: &(N::State, u32)) -> bool {
        let (things, burden) = (self.space.1, state.1);
        self.place_of(state).map_or(false, |place| {
            if things > FEW {
                return self.insert_in_list(place, burden);
            }
            let number = place << things | burden as usize;
            let word = &mut self.words[number / 64];
            let is_new = *word & 1 << (number % 64) == 0;
            *word |= self.no_better[number % 64];
            is_new
        })
    }

    #[inline]
    fn contains(&self, state: &(N::State, u32)) -> bool {
        let (things, burden) = (self.space.1, state.1);
        self.place_of(state).map_or(false, |place| {
            if things > FEW {
                return self.is_beaten_in_list(place, burden);
            }
            let number = place << things | burden as usize;
            self.words[number / 64] & 1 << (number % 64) != 0
        })
    }

    fn spot_of(&self, (place, _): &(N::State, u32)) -> Option<Spot> {
        self.space.0.spot_of(place)
    }
}
