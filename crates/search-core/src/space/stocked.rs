//! A space in which an arrival with more of something makes those with less count as seen.

use super::noted::Noted;
use super::numbered::checked_count;
use super::{Numbered, Seen, Space, Spot};

/// `Stocked(places)` has the states `(place, stock)`, where more stock can only be an advantage:
/// fuel, bombs, lives. A stock is an `i16`, so at most 32,767. One below 0 lies outside the space.
///
/// To come to a place later, with no more than an earlier arrival, gains nothing. So such a state
/// counts as seen.
///
/// ```
/// use search_core::prelude::*;
///
/// // A jump takes fuel, and there is enough for two.
/// let search = fewest_steps(Stocked(0..=10), (0, 2), |&(n, fuel), next| {
///     next.push((n + 1, fuel));
///     next.push((n + 3, fuel - 1));
/// });
/// assert_eq!(search.to_any(|&(n, _)| n == 10), Some(6));
/// ```
///
/// # Constraints
///
/// More stock allows every move and every goal that less does. To check that, a search at first also
/// shows its closures the states that it skips, once each.
///
/// # Panics
///
/// If a skipped state does better: among the first few hundred states of a program's first searches,
/// or the first 20,000 of any search in a debug build.
///
/// # Cost
///
/// One stock a place.
#[derive(Clone, Copy)]
pub struct Stocked<N>(pub N);

pub struct Records<N> {
    places: N,
    /// For each place, the best stock so far with all its bits flipped. So memory that is still 0 stands for -1.
    flipped: Vec<i16>,
    noted: Noted,
}

impl<N: Numbered> Space<(N::State, i16)> for Stocked<N> {
    type Seen = Records<N>;

    fn nothing_seen(&self) -> Records<N> {
        let count = checked_count(self.0.state_count().saturating_mul(16)) / 16;
        Records { places: self.0.clone(), flipped: vec![0; count], noted: Noted::new() }
    }
}

/// More than any stock, and with low bits that keep the keys of neighbouring places far apart.
const KEYS_A_PLACE: u64 = 0x9e37_79b9;

impl<N: Numbered> Seen<(N::State, i16)> for Records<N> {
    const IS_EXACT: bool = false;
    const KEYS_ARE_UNIQUE: bool = true;

    #[inline]
    fn insert(&mut self, (place, stock): &(N::State, i16)) -> bool {
        self.places.number_of(place).map_or(false, |number| {
            let best = !self.flipped[number];
            self.flipped[number] = !best.max(*stock);
            *stock > best
        })
    }

    #[inline]
    fn contains(&self, (place, stock): &(N::State, i16)) -> bool {
        self.places.number_of(place).map_or(false, |number| 0 <= *stock && *stock <= !self.flipped[number])
    }

    #[inline]
    fn key(&self, (place, stock): &(N::State, i16)) -> Option<u64> {
        if *stock < 0 {
            return None;
        }
        Some(self.places.number_of(place)? as u64 * KEYS_A_PLACE + *stock as u64)
    }

    fn is_noting(&self) -> bool {
        self.noted.has_room()
    }

    fn note(&mut self, state: &(N::State, i16)) -> bool {
        self.noted.insert(self.key(state))
    }

    fn worsen(&self, (_, stock): &mut (N::State, i16)) {
        *stock = 0;
    }

    fn spot_of(&self, (place, _): &(N::State, i16)) -> Option<Spot> {
        self.places.spot_of(place)
    }
}
