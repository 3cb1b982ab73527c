//! Where the moves of every search go.

use crate::record::Recording;
use crate::space::Spot;

/// Takes the states that can follow one state. In [`cheapest`](super::cheapest), each comes with
/// the cost of its move.
pub struct Next<S>(pub(super) Vec<S>, #[allow(dead_code)] pub(super) Recording);

impl<S> Next<S> {
    #[inline]
    pub(super) fn from(states: Vec<S>) -> Self {
        Next(states, Recording::default())
    }

    /// Tells `cargo xtask show` which cell the state that is moving stands on, in a depth-first search
    /// that has no space to say so. It does nothing in other builds.
    #[inline]
    pub fn stands_on(&mut self, _cell: impl Into<Spot>) {
        record!(self.1.stand_on(Some(_cell.into())));
    }

    /// Adds one move.
    #[inline]
    pub fn push(&mut self, state: S) {
        self.0.push(state);
    }

    /// Adds a move if it is `allowed`. This has no branch, so where that is a toss-up it is
    /// quicker than an `if`.
    #[inline]
    pub fn push_if(&mut self, allowed: bool, state: S) {
        let kept = self.0.len() + usize::from(allowed);
        self.0.push(state);
        self.0.truncate(kept);
    }

    /// Adds several moves.
    #[inline]
    pub fn extend(&mut self, states: impl IntoIterator<Item = S>) {
        states.into_iter().for_each(|state| self.push(state));
    }
}
