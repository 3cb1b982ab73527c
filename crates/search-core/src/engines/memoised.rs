//! Memoised recursion (记忆化搜索): each state is worked out once, and then looked up.

use super::recurse::{descend, Go};
use crate::record::{Shown, Tape};
use crate::space::{Seen, Slots, Space, Spot};

/// A recursive function that remembers its results. `work_out` is shown a state and returns its
/// result, and in there `go.to(state)` is the result of another one. Ask with [`Memoised::of`].
///
/// ```
/// use search_core::prelude::*;
///
/// // The fewest coins of 1, 3 and 4 that make a sum.
/// let mut fewest = memoised(0..=100, |&sum: &u32, go| {
///     let coins = [1, 3, 4].iter().filter(|&&coin| coin <= sum);
///     coins.map(|coin| go.to(sum - coin) + 1).min().unwrap_or(0)
/// });
/// assert_eq!(fewest.of(6), 2);
/// assert_eq!(fewest.of(99), 25);
/// ```
///
/// # Constraints
///
/// - A result depends on its state alone. With [`Labelled`](crate::space::Labelled), the label may
///   carry what follows from the state, such as whose turn it is.
/// - The longest chain of states must fit on the stack, as in [`recurse`](super::recurse). For more
///   than 500, use [`run_with_stack`](crate::io::run_with_stack).
///
/// # Panics
///
/// - If a state depends on itself.
/// - At a state outside the space, which has no result.
/// - If the space takes one state for another, as `Stocked` and `Burdened` do.
///
/// # Cost
///
/// One call for each state, however many starts there are. A result is cloned each time it is used,
/// so put a large one in an `Rc`. Nothing is forgotten: to bound the memory, use a [`Memo`](crate::space::Memo).
///
/// A numbered space is quickest. Once enough of it is used, each of its states takes a result and a byte.
#[cfg_attr(doc, doc(alias = "memoized", alias = "dp"))]
pub fn memoised<S, R: Clone, P: Space<S>, F: Fn(&S, &mut Recall<S, R, P::Seen>) -> R>(
    space: P,
    work_out: F,
) -> Memoised<S, R, P::Seen, F> {
    Memoised { results: Slots::new(space.nothing_seen()), work_out, tape: Tape::default() }
}

/// A function made by [`memoised`], with the results that it has so far.
#[must_use = "a search does nothing until it is asked something"]
pub struct Memoised<S, R, V, F> {
    results: Slots<S, V, R>,
    work_out: F,
    tape: Tape,
}

impl<S: Shown, R: Clone + Shown, V: Seen<S>, F: Fn(&S, &mut Recall<S, R, V>) -> R> Memoised<S, R, V, F> {
    /// The result of `start`. What earlier questions have worked out is used again.
    #[inline]
    pub fn of(&mut self, start: S) -> R {
        let (work_out, tape) = (&self.work_out, &self.tape);
        recall(&mut self.results, start, |start, results| {
            descend(start, results, tape.recorder(), move |state, results, go| {
                let mut recall = Recall { go, results };
                record!(if let Some(known) = recall.record_arrival(state, work_out) {
                    return known;
                });
                let result = work_out(state, &mut recall);
                record!(go.recording().evaluate(go.depth(), &result));
                result
            })
        })
    }
}

/// Gives one state of [`memoised`] the results of others.
pub struct Recall<'a, S, R, V> {
    pub(super) go: &'a Go<'a, S, R, Slots<S, V, R>>,
    pub(super) results: &'a mut Slots<S, V, R>,
}

impl<S, R: Clone, V: Seen<S>> Recall<'_, S, R, V> {
    /// The result of `state`, which is worked out now if it is not known yet.
    #[inline(always)]
    pub fn to(&mut self, state: S) -> R {
        let go = self.go;
        record!(if self.is_drawn_as_known(&state) {
            return go.with(state, self.results);
        });
        recall(self.results, state, |state, results| go.with(state, results))
    }

    /// How many moves have led to this state, on the way by which it was first met.
    #[inline]
    pub fn depth(&self) -> usize {
        self.go.depth()
    }

    /// Tells `cargo xtask show` which cell this state stands on. Call it before the first move. It
    /// does nothing in other builds.
    #[inline]
    pub fn stands_on(&self, cell: impl Into<Spot>) {
        self.go.stands_on(cell);
    }
}

#[inline(always)]
fn recall<S, R: Clone, V: Seen<S>>(
    results: &mut Slots<S, V, R>,
    state: S,
    work_out: impl FnOnce(S, &mut Slots<S, V, R>) -> R,
) -> R {
    let slot = results.slot_of(&state);
    if let Some(result) = results.get_or_begin(slot) {
        return result;
    }
    let result = work_out(state, results);
    results.set(slot, result.clone());
    result
}
