//! A space in which an arrival with more of something makes those with less count as seen.

use std::ops::Not;

use super::numbered::checked_count;
use super::{Numbered, Seen, Space, Spot};

/// `Stocked(places)` has the states `(place, stock)`, where more stock can only be an advantage:
/// fuel, bombs, lives. A stock is an `i16`, so at most 32,767, or an `i32` after [`Stocked::wide`].
/// One below 0 lies outside the space.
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
/// More stock allows every move and every goal that less does.
///
/// # Panics
///
/// In a debug build, if a skipped state does better. To find that out, the search is made once more
/// without skipping any.
///
/// # Cost
///
/// One stock a place.
#[derive(Clone, Copy)]
pub struct Stocked<N>(pub N);

/// What [`Stocked::wide`] gives.
#[derive(Clone, Copy)]
pub struct Wide<N>(N);

impl<N> Stocked<N> {
    /// The same space, where a stock is an `i32`.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let trip = fewest_steps(Stocked(0..9).wide(), (0, 100_000), |&(n, fuel), next| next.push((n + 1, fuel - 40_000)));
    /// assert_eq!(trip.count(), 3);
    /// ```
    pub fn wide(self) -> Wide<N> {
        Wide(self.0)
    }
}

pub struct BestStocks<N, T> {
    places: N,
    /// For each place, the best stock so far with all its bits flipped. So memory that is still 0 stands for -1.
    flipped: Vec<T>,
}

impl<N: Numbered, T: Copy + Default> BestStocks<N, T> {
    fn new(places: &N) -> Self {
        let bits = 8 * std::mem::size_of::<T>();
        let count = checked_count(places.state_count().saturating_mul(bits as u64)) / bits;
        BestStocks { places: places.clone(), flipped: vec![T::default(); count] }
    }
}

impl<N: Numbered> Space<(N::State, i16)> for Stocked<N> {
    type Seen = BestStocks<N, i16>;

    fn nothing_seen(&self) -> Self::Seen {
        BestStocks::new(&self.0)
    }
}

impl<N: Numbered> Space<(N::State, i32)> for Wide<N> {
    type Seen = BestStocks<N, i32>;

    fn nothing_seen(&self) -> Self::Seen {
        BestStocks::new(&self.0)
    }
}

impl<N: Numbered, T: Copy + Default + Ord + Not<Output = T> + Into<i64>> Seen<(N::State, T)>
    for BestStocks<N, T>
{
    const IS_EXACT: bool = false;
    const KEYS_ARE_UNIQUE: bool = true;

    #[inline]
    fn insert(&mut self, (place, stock): &(N::State, T)) -> bool {
        self.places.number_of(place).map_or(false, |number| {
            let best = !self.flipped[number];
            self.flipped[number] = !best.max(*stock);
            *stock > best
        })
    }

    #[inline]
    fn contains(&self, (place, stock): &(N::State, T)) -> bool {
        self.places
            .number_of(place)
            .map_or(false, |number| T::default() <= *stock && *stock <= !self.flipped[number])
    }

    #[inline]
    fn key(&self, (place, stock): &(N::State, T)) -> Option<u64> {
        if *stock < T::default() {
            return None;
        }
        Some((self.places.number_of(place)? as u64) << 32 | (*stock).into() as u64)
    }

    fn worsen(&self, (_, stock): &mut (N::State, T)) {
        *stock = T::default();
    }

    fn spot_of(&self, (place, _): &(N::State, T)) -> Option<Spot> {
        self.places.spot_of(place)
    }
}
