//! Iterative deepening: rounds of depth-first search, each allowed more moves than the last.

use super::rounds::{Arrive, Arrived, Deeper, Rounds};
use super::{found, not_found, Outcome};
use crate::record::Shown;

/// A search for the fewest moves that remembers no states, so it never runs out of memory.
///
/// `moves` is shown a state, and calls `go.to(state)?` for each that can follow, as in
/// [`recurse`](super::recurse). `estimate` says how many moves a state needs at least, and a state
/// that cannot reach a goal in time is dropped. With `|_| 0` this is plain iterative deepening, and
/// with anything better it is IDA*.
///
/// Of equally short routes, every question gives the first in the order of the moves.
///
/// ```
/// use search_core::prelude::*;
///
/// // From 1 to 23, by tripling and by adding 5.
/// let search = deepening(1, |_| 0, |&number, go| {
///     go.to(number * 3)?;
///     go.to(number + 5)
/// });
/// assert_eq!(search.route_to_any(|&number| number == 23), Some(vec![1, 6, 18, 23]));
/// ```
///
/// # Constraints
///
/// - `estimate` must never be more than the moves that a state really needs, so it is 0 at a goal.
///   It may change during the search, as with [`Staged`](super::Staged).
/// - If no goal can be reached, the search may never end. Give it a limit with [`Deepening::within`].
/// - A route must fit on the stack, as in [`recurse`](super::recurse).
///
/// # Panics
///
/// If it meets a goal which shows that `estimate` is too high. It cannot notice every such mistake:
/// a debug build notices more, and the best test is to compare small cases with those of `|_| 0`.
///
/// # Cost
///
/// A state is searched as often as it is reached, so leave out the move that undoes the last one.
/// Each round repeats the ones before it. Memory is one route.
#[cfg_attr(doc, doc(alias = "idastar", alias = "iddfs"))]
pub fn deepening<S: Clone, E: FnMut(&S) -> usize, F: Fn(&S, &Deeper<S>) -> Outcome<Arrived>>(
    start: S,
    estimate: E,
    moves: F,
) -> Deepening<S, E, F> {
    Deepening { start, estimate, moves, limit: usize::max_value() }
}

/// A search by [`deepening`] that has not begun.
#[must_use = "a search does nothing until it is asked something"]
pub struct Deepening<S, E, F> {
    start: S,
    estimate: E,
    moves: F,
    limit: usize,
}

impl<S: Clone + Shown, E: FnMut(&S) -> usize, F: Fn(&S, &Deeper<S>) -> Outcome<Arrived>> Deepening<S, E, F> {
    /// Looks only for routes of at most `limit` moves.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let doubling = || deepening(1, |_| 0, |&number, go| go.to(number * 2));
    /// assert_eq!(doubling().within(3).to_any(|&number| number == 8), Some(3));
    /// assert_eq!(doubling().within(3).to_any(|&number| number == 16), None);
    /// ```
    pub fn within(self, limit: usize) -> Self {
        Deepening { limit, ..self }
    }

    /// The fewest moves to a state that `is_goal` accepts.
    pub fn to_any(self, is_goal: impl Fn(&S) -> bool) -> Option<usize> {
        let mut fewest = None;
        self.run(is_goal, &mut |goal| {
            fewest = Some(goal.depth());
            found(Arrived(()))
        });
        fewest
    }

    /// A shortest route to a state that `is_goal` accepts, with both its ends.
    pub fn route_to_any(self, is_goal: impl Fn(&S) -> bool) -> Option<Vec<S>> {
        let mut first = None;
        self.run(is_goal, &mut |goal| {
            first = Some(goal.route());
            found(Arrived(()))
        });
        first
    }

    /// Shows `visit` every shortest route to a goal, in the order of the moves. If it keeps the best
    /// so far in a [`Cell`](std::cell::Cell), the moves can read it and skip what cannot beat it.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let mut routes = Vec::new();
    /// let search = deepening(0, |_| 0, |&sum, go| (1..=2).try_for_each(|coin| go.to(sum + coin)));
    /// search.each_route_to_any(|&sum| sum == 3, |route| routes.push(route));
    /// assert_eq!(routes, [[0, 1, 3], [0, 2, 3]]);
    /// ```
    pub fn each_route_to_any(self, is_goal: impl Fn(&S) -> bool, mut visit: impl FnMut(Vec<S>)) {
        self.run(is_goal, &mut |goal| {
            visit(goal.route());
            not_found()
        });
    }

    fn run(self, is_goal: impl Fn(&S) -> bool, arrive: Arrive<S>) {
        Rounds::new(self.estimate, self.moves, is_goal, arrive).run(&self.start, self.limit);
    }
}

impl<
        S: Clone + Shown,
        M: Clone + Shown,
        E: FnMut(&(S, M)) -> usize,
        F: Fn(&(S, M), &Deeper<(S, M)>) -> Outcome<Arrived>,
    > Deepening<(S, M), E, F>
{
    /// The moves of a shortest route, where each state is a pair `(state, the move that led to it)`.
    /// The start's move is left out.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let search = deepening((1, "start"), |_| 0, |&(number, _), go| {
    ///     go.to((number + 1, "add"))?;
    ///     go.to((number * 3, "triple"))
    /// });
    /// assert_eq!(search.moves_to_any(|&number| number == 10).unwrap(), ["triple", "triple", "add"]);
    /// ```
    pub fn moves_to_any(self, is_goal: impl Fn(&S) -> bool) -> Option<Vec<M>> {
        let route = self.route_to_any(|(state, _)| is_goal(state))?;
        Some(route.into_iter().skip(1).map(|(_, label)| label).collect())
    }
}
