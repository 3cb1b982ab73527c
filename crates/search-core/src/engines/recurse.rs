//! Depth-first search by real recursion: each move is searched to its end before the next is made.

use crate::record::{Recorder, Shown, Tape};
use crate::space::Spot;

/// Calls `moves` on `start`, and returns what it returns. In there, `go.to(state)` does the same
/// for a state that can follow.
///
/// It is a recursive function that may use the variables around it, and that knows its
/// [path](Go::path). It may return anything: a count, a `bool`, or nothing. To stop at the first
/// success, in the order of the moves, return [`found`](super::found) and write `?` after each move.
/// To change a variable, use [`recurse_with`].
///
/// ```
/// use search_core::prelude::*;
///
/// // From 1 to 23, by tripling and by adding 5.
/// let search = recurse(1, |&number, go| {
///     if number == 23 {
///         return found(go.path());
///     }
///     if number < 23 {
///         go.to(number * 3)?;
///         go.to(number + 5)?;
///     }
///     not_found()
/// });
/// assert_eq!(search.answer(), Some(vec![1, 3, 8, 13, 18, 23]));
/// ```
///
/// # Constraints
///
/// Read an [`Outcome`](super::Outcome) with `answer()`. Its `is_ok()` is false when there is an answer.
///
/// The longest path must fit on the stack, or the program dies of a stack overflow. A move takes
/// up to 300 bytes as a rule, and up to 2 KB in a debug build. A stack has 1 MB on Windows. So for paths of
/// more than 500 moves, use [`run_with_stack`](crate::io::run_with_stack), or [`explore`](super::explore), which
/// needs no stack.
///
/// # Cost
///
/// One call for each state. Nothing is remembered, so a state is searched as often as it is reached.
#[cfg_attr(doc, doc(alias = "dfs"))]
#[inline]
pub fn recurse<S: Shown, R>(start: S, moves: impl Fn(&S, &Go<S, R>) -> R) -> R {
    recurse_with(start, &mut (), |state, _, go| moves(state, go))
}

/// Like [`recurse`], with one value that all states share and may change: a board, a list of
/// solutions, or the best result so far. A move is `go.with(state, shared)`. For several values,
/// share a tuple or a struct.
///
/// ```
/// use search_core::prelude::*;
///
/// // The fewest coins that make 6. A state is the sum so far and its number of coins.
/// let mut fewest = 6;
/// recurse_with((0, 0), &mut fewest, |&(sum, coins), fewest, go| {
///     if sum == 6 {
///         *fewest = coins;
///     }
///     for coin in &[4, 3, 1] {
///         // This sees what the coins before it have found.
///         if sum + coin <= 6 && coins + 1 < *fewest {
///             go.with((sum + coin, coins + 1), fewest);
///         }
///     }
/// });
/// assert_eq!(fewest, 2);
/// ```
///
/// # Constraints
///
/// Those of [`recurse`]. Nothing is undone for you: after a move, take back what you changed for it.
/// A `?` that stops the search skips that, so the shared value stays as it was at the success.
///
/// # Cost
///
/// That of [`recurse`]. The shared value is never copied.
#[cfg_attr(doc, doc(alias = "backtrack"))]
#[inline]
pub fn recurse_with<S: Shown, R, T: ?Sized>(
    start: S,
    shared: &mut T,
    moves: impl Fn(&S, &mut T, &Go<S, R, T>) -> R,
) -> R {
    let tape = Tape::default();
    descend(start, shared, tape.recorder(), moves)
}

/// The one engine under every recursive search. Several of its runs may make up one recording.
#[inline]
pub(super) fn descend<S: Shown, R, T: ?Sized>(
    start: S,
    shared: &mut T,
    recorder: Recorder,
    moves: impl Fn(&S, &mut T, &Go<S, R, T>) -> R,
) -> R {
    moves.visit(&Step { state: start, depth: 0, before: None, recorder }, shared)
}

/// Makes the moves from one state of [`recurse`] or [`recurse_with`].
pub struct Go<'a, S, R, T: ?Sized = ()> {
    pub(super) step: &'a Step<'a, S>,
    moves: &'a dyn Visit<S, R, T>,
}

impl<'a, S, R> Go<'a, S, R> {
    /// Searches all that follows from `state`, and returns its result.
    #[inline]
    pub fn to(&self, state: S) -> R {
        self.with(state, &mut ())
    }
}

impl<'a, S, R, T: ?Sized> Go<'a, S, R, T> {
    /// Searches all that follows from `state`, lending it the shared value, and returns its result.
    #[inline]
    pub fn with(&self, state: S, shared: &mut T) -> R {
        let Step { depth, recorder, .. } = *self.step;
        self.moves.visit(&Step { state, depth: depth + 1, before: Some(self.step), recorder }, shared)
    }

    /// How many moves have led to this state.
    #[inline]
    pub fn depth(&self) -> usize {
        self.step.depth
    }

    /// The path that led here, backwards: this state first, and the start last.
    #[inline]
    pub fn way_back(&self) -> impl Iterator<Item = &'a S> {
        std::iter::successors(Some(self.step), |step| step.before).map(|step| &step.state)
    }

    /// The states from the start to this one, both included. It takes O(depth).
    pub fn path(&self) -> Vec<S>
    where
        S: Clone,
    {
        let mut path: Vec<S> = self.way_back().cloned().collect();
        path.reverse();
        path
    }

    /// Tells `cargo xtask show` which cell this state stands on. Call it before the first move. It
    /// does nothing in other builds.
    #[inline]
    pub fn stands_on(&self, _cell: impl Into<Spot>) {
        record!(self.step.recorder.borrow_mut().stand_on(Some(_cell.into())));
    }
}

/// The path is a list that lives on the stack, so it needs no memory of its own.
pub(super) struct Step<'a, S> {
    pub(super) state: S,
    depth: usize,
    before: Option<&'a Step<'a, S>>,
    pub(super) recorder: Recorder<'a>,
}

/// A closure cannot name its own type, so [`Go`] holds it behind this trait. Each call makes its own
/// `Go`, which lets the compiler see through the `dyn` and call the closure directly.
trait Visit<S, R, T: ?Sized> {
    fn visit(&self, step: &Step<S>, shared: &mut T) -> R;
}

impl<S: Shown, R, T: ?Sized, F: Fn(&S, &mut T, &Go<S, R, T>) -> R> Visit<S, R, T> for F {
    // This stays the closure's only caller, so the closure is inlined here, however large it is.
    #[inline(never)]
    fn visit(&self, step: &Step<S>, shared: &mut T) -> R {
        record!(let _call = crate::record::Call::new(step.recorder, step.depth, &step.state));
        self(&step.state, shared, &Go { step, moves: self })
    }
}
