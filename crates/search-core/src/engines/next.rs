//! Where the moves of every search go.

use crate::record::Recording;
use crate::space::Spot;

/// Takes the states that can follow one state. In [`cheapest`](super::cheapest), each comes with
/// the cost of its move.
pub struct Next<S> {
    pub(super) states: Vec<S>,
    pub(super) depth: usize,
    #[allow(dead_code)]
    pub(crate) recording: Recording,
}

impl<S> Next<S> {
    #[inline]
    pub(super) fn from(states: Vec<S>) -> Self {
        Next { states, depth: 0, recording: Recording::default() }
    }

    /// What `moves` pushes for one state at that `depth`.
    pub(super) fn all<T>(moves: &mut impl FnMut(&T, &mut Next<S>), state: &T, depth: usize) -> Vec<S> {
        let mut next = Next { depth, ..Next::from(Vec::new()) };
        moves(state, &mut next);
        next.states
    }

    /// How many moves have led to the state that is moving. In [`cheapest`](super::cheapest), it is their cost.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// // What two doublings or triplings can make of 1.
    /// let products = explore(1, |&n, next| {
    ///     if next.depth() < 2 {
    ///         next.extend(vec![2 * n, 3 * n]);
    ///     }
    /// });
    /// assert_eq!(products.collect::<Vec<_>>(), [1, 2, 4, 6, 3, 6, 9]);
    /// ```
    ///
    /// # Constraints
    ///
    /// A search that remembers states goes on from each only once, at the depth of the way that it took. If a later
    /// arrival has other moves, the depth must be part of the state. A cost must fit in a `usize`.
    ///
    /// In [`from_both_ends`](super::from_both_ends) it counts from the state's own end, so no move may depend on it. To
    /// limit that search, use [`within`](super::BothEnds::within).
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Tells `cargo xtask show` which cell the state that is moving stands on, in a depth-first search
    /// that has no space to say so. It does nothing in other builds.
    #[inline]
    pub fn stands_on(&mut self, _cell: impl Into<Spot>) {
        record!(self.recording.stand_on(Some(_cell.into())));
    }

    /// Adds one move.
    #[inline]
    pub fn push(&mut self, state: S) {
        self.states.push(state);
    }

    /// Adds a move if it is `allowed`. This has no branch, so where that is a toss-up it is
    /// quicker than an `if`.
    ///
    /// # Constraints
    ///
    /// Rust works out `state` before the call, even if the move is not allowed. So `allowed` cannot
    /// guard it: with an unsigned `x` of 0, `push_if(x > 0, x - 1)` overflows, which panics in a debug
    /// build. Write `if x > 0 { next.push(x - 1) }`, or this:
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let countdown = explore(2usize, |&x, next| next.extend(x.checked_sub(1)));
    /// assert_eq!(countdown.collect::<Vec<_>>(), [2, 1, 0]);
    /// ```
    #[inline]
    pub fn push_if(&mut self, allowed: bool, state: S) {
        let kept = self.states.len() + usize::from(allowed);
        self.states.push(state);
        self.states.truncate(kept);
    }

    /// Adds several moves.
    #[inline]
    pub fn extend(&mut self, states: impl IntoIterator<Item = S>) {
        states.into_iter().for_each(|state| self.push(state));
    }
}

/// Returns `moves` as it is, for keeping in a `let`. Rust learns the types of a closure from the call
/// that it is written in, and here it learns them from `start`, or any other state.
///
/// ```
/// use search_core::prelude::*;
///
/// let moves = moves_from(&0, |&stair, next| next.extend((stair + 1..=4).take(2)));
/// assert_eq!(count_ways(0, moves, |&stair| stair == 4), 5);
/// assert_eq!(fewest_steps(0..=4, 0, moves).to(4), Some(2));
/// ```
#[inline]
pub fn moves_from<S, M, F: FnMut(&S, &mut Next<M>)>(_start: &S, moves: F) -> F {
    moves
}
