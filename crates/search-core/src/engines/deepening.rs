//! Iterative deepening: rounds of depth-first search, each with a higher bound on g + h, the moves so far and the estimate.

use std::cell::{Cell, RefCell};

use super::recurse::descend;
use super::trail::labels;
use super::{found, not_found, Go, Outcome};
use crate::record::{Shown, Tape};
use crate::space::Spot;

const INFINITE: usize = usize::max_value();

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
/// In a debug build, if it meets a goal which shows that `estimate` is too high. It cannot notice every
/// such mistake, and the best test is to compare small cases with those of `|_| 0`.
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
    Deepening { start, estimate, moves, limit: INFINITE }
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
        self.route_to_any(is_goal).map(|route| route.len() - 1)
    }

    /// A shortest route to a state that `is_goal` accepts, with both its ends.
    pub fn route_to_any(self, is_goal: impl Fn(&S) -> bool) -> Option<Vec<S>> {
        let mut first = None;
        self.run(is_goal, |route| {
            first = Some(route);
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
        self.run(is_goal, |route| {
            visit(route);
            not_found()
        });
    }

    /// `arrive` is shown each route of the last round, and may stop the search.
    fn run(self, is_goal: impl Fn(&S) -> bool, arrive: impl FnMut(Vec<S>) -> Outcome<Arrived>) {
        let Deepening { start, mut estimate, moves, limit } = self;
        let (arrive, has_arrived) = (RefCell::new(arrive), Cell::new(false));
        let mut bound = estimate(&start);
        let rounds = Rounds { estimate: RefCell::new(estimate), least_excess: Cell::new(INFINITE) };
        let tape = Tape::default();
        while bound <= limit && bound != INFINITE && !has_arrived.get() {
            record!(tape.recorder().borrow_mut().round(bound));
            let (rounds, moves, is_goal, arrive, has_arrived) =
                (&rounds, &moves, &is_goal, &arrive, &has_arrived);
            let _ = descend(start.clone(), &mut (), tape.recorder(), move |state, _, go| {
                let left = bound - go.depth();
                record!(let deeper = Deeper { go, pruner: rounds, left });
                record!(if deeper.record_arrival(state, is_goal, moves) {
                    return not_found();
                });
                if is_goal(state) {
                    // With a right estimate, an earlier round would have found a goal that has moves to spare.
                    promise!(assert!(left == 0, "{}", super::promises::TOO_HIGH));
                    has_arrived.set(true);
                    let arrive = &mut *arrive.borrow_mut();
                    return arrive(go.path());
                }
                if left == 0 {
                    rounds.note_excess(1);
                    return not_found();
                }
                // Each move calls `Deeper::to`. That drops a state if g + h > bound, and else comes back here.
                moves(state, &Deeper { go, pruner: rounds, left })
            });
            // The next bound is the least g + h that was dropped.
            bound = bound.saturating_add(rounds.least_excess.replace(INFINITE));
        }
    }
}

struct Rounds<E> {
    estimate: RefCell<E>,
    /// The least g + h - bound among the states that this round has dropped.
    least_excess: Cell<usize>,
}

/// [`Deeper`] cannot name the type of the estimate, so it holds it behind this trait. The compiler sees through that.
trait Pruner<S> {
    /// Whether `state` may still arrive with so many moves `left`, which is bound - g.
    fn allows(&self, state: &S, left: usize) -> bool;
    fn note_excess(&self, excess: usize);
}

impl<S, E: FnMut(&S) -> usize> Pruner<S> for Rounds<E> {
    #[inline(always)]
    fn allows(&self, state: &S, left: usize) -> bool {
        let estimate = &mut *self.estimate.borrow_mut();
        let needed = estimate(state);
        if needed > left {
            self.note_excess(needed - left);
        }
        needed <= left
    }

    #[inline(always)]
    fn note_excess(&self, excess: usize) {
        self.least_excess.set(self.least_excess.get().min(excess));
    }
}

/// What stops a search by [`deepening`]. Only the search can make one, so its moves end with `not_found()` or
/// with their last move.
pub struct Arrived(());

/// Makes the moves from one state of [`deepening`].
pub struct Deeper<'a, S> {
    pub(super) go: &'a Go<'a, S, Outcome<Arrived>>,
    pruner: &'a dyn Pruner<S>,
    pub(super) left: usize,
}

impl<'a, S: Clone> Deeper<'a, S> {
    /// Searches all that follows from `state`, unless its estimate is too high for this round.
    /// Write `?` after it, which stops the search once it has its answer.
    #[inline(always)]
    pub fn to(&self, state: S) -> Outcome<Arrived> {
        record!(if self.recording().only_looks() {
            return Ok(());
        });
        if self.pruner.allows(&state, self.left - 1) {
            self.go.to(state)
        } else {
            record!(self.record_dropped(state));
            not_found()
        }
    }

    /// How many moves have led to this state.
    #[inline]
    pub fn depth(&self) -> usize {
        self.go.depth()
    }

    /// How many moves this round still allows, with the one that is being made. It is at least 1.
    /// Moves that cannot arrive in time may be left out, since the next round then allows one more.
    #[inline]
    pub fn moves_left(&self) -> usize {
        record!(if self.recording().is_in_a_look() {
            return self.left;
        });
        self.pruner.note_excess(1);
        self.left
    }

    /// The path that led here, backwards: this state first, and the start last.
    #[inline]
    pub fn way_back(&self) -> impl Iterator<Item = &'a S> {
        self.go.way_back()
    }

    /// Tells `cargo xtask show` which cell this state stands on. Call it before the first move. It
    /// does nothing in other builds.
    #[inline]
    pub fn stands_on(&self, cell: impl Into<Spot>) {
        self.go.stands_on(cell);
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
        self.route_to_any(|(state, _)| is_goal(state)).map(labels)
    }
}
