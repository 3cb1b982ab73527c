//! A space in which an arrival with more of something makes those with less count as seen.

use super::numbered::checked_count;
use super::{Numbered, Seen, Space, Spot};

/// `Stocked(places)` has the states `(place, stock)`, where more stock can only be an advantage:
/// fuel, bombs, lives. A stock below 0 lies outside the space.
///
/// To come to a place later, with no more than an earlier arrival, gains nothing. So such a state
/// counts as seen. The goal must welcome more stock too, since a search may never come to it with less.
///
/// ```
/// use search_core::space::{Seen, Space, Stocked};
///
/// let mut seen = Stocked(0..10).nothing_seen();
/// assert!(seen.insert(&(7, 3)));
/// assert!(!seen.insert(&(7, 2)));
/// assert!(seen.insert(&(7, 4)));
/// assert!(!seen.insert(&(8, -1)));
/// ```
#[derive(Clone, Copy)]
pub struct Stocked<N>(pub N);

pub struct Records<N> {
    places: N,
    /// For each place, the least stock that would be new there.
    to_beat: Vec<u16>,
}

impl<N: Numbered> Space<(N::State, i16)> for Stocked<N> {
    type Seen = Records<N>;

    fn nothing_seen(&self) -> Records<N> {
        let places = checked_count(self.0.state_count().saturating_mul(16)) / 16;
        Records { places: self.0.clone(), to_beat: vec![0; places] }
    }
}

impl<N: Numbered> Seen<(N::State, i16)> for Records<N> {
    const IS_EXACT: bool = false;

    #[inline]
    fn insert(&mut self, (place, stock): &(N::State, i16)) -> bool {
        self.places.number_of(place).map_or(false, |number| {
            let (to_beat, stock) = (i32::from(self.to_beat[number]), i32::from(*stock));
            self.to_beat[number] = to_beat.max(stock + 1) as u16;
            stock >= to_beat
        })
    }

    #[inline]
    fn contains(&self, (place, stock): &(N::State, i16)) -> bool {
        self.places
            .number_of(place)
            .map_or(false, |number| (0..i32::from(self.to_beat[number])).contains(&i32::from(*stock)))
    }

    fn spot_of(&self, (place, _): &(N::State, i16)) -> Option<Spot> {
        self.places.spot_of(place)
    }
}
