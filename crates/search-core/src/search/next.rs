//! Where the moves of every search go.

/// Takes the states that can follow one state. In [`cheapest`](super::cheapest), each comes with
/// the cost of its move.
pub struct Next<S>(pub(super) Vec<S>);

impl<S> Next<S> {
    /// Adds one move.
    #[inline]
    pub fn push(&mut self, state: S) {
        #[cfg(feature = "trace")]
        crate::trace::clues::pushed(true);
        self.0.push(state);
    }

    /// Adds a move if it is `allowed`. This has no branch, so where that is a toss-up it is
    /// quicker than an `if`.
    #[inline]
    pub fn push_if(&mut self, allowed: bool, state: S) {
        #[cfg(feature = "trace")]
        crate::trace::clues::pushed(allowed);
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
