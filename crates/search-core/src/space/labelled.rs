//! A space whose states carry something that does not tell them apart.

use super::{Seen, Space, Spot};

/// `Labelled(space)` has the states `(state, label)`, where the label is no part of what is seen.
/// With the name of the last move as the label, a search can give
/// [the moves of a route](crate::search::Search::moves_to_any), where there is an example. It has
/// the constraints and the cost of `space`.
#[derive(Clone, Copy)]
pub struct Labelled<P>(pub P);

impl<S, L, P: Space<S>> Space<(S, L)> for Labelled<P> {
    type Seen = Labelled<P::Seen>;

    fn nothing_seen(&self) -> Self::Seen {
        Labelled(self.0.nothing_seen())
    }
}

impl<S, L, P: Seen<S>> Seen<(S, L)> for Labelled<P> {
    const IS_EXACT: bool = P::IS_EXACT;
    const KEYS_ARE_UNIQUE: bool = P::KEYS_ARE_UNIQUE;
    const HAS_LABELS: bool = true;

    #[inline]
    fn insert(&mut self, (state, _): &(S, L)) -> bool {
        self.0.insert(state)
    }

    #[inline]
    fn contains(&self, (state, _): &(S, L)) -> bool {
        self.0.contains(state)
    }

    #[inline]
    fn key(&self, (state, _): &(S, L)) -> Option<u64> {
        self.0.key(state)
    }

    fn key_count(&self) -> u64 {
        self.0.key_count()
    }

    fn is_same(&self, (a, _): &(S, L), (b, _): &(S, L)) -> bool {
        self.0.is_same(a, b)
    }

    fn place_of(&mut self, (state, _): &(S, L)) -> usize {
        self.0.place_of(state)
    }

    fn worsen(&self, (state, _): &mut (S, L)) {
        self.0.worsen(state)
    }

    fn spot_of(&self, (state, _): &(S, L)) -> Option<Spot> {
        self.0.spot_of(state)
    }
}
