//! Backtracking without the undoing: each choice makes a new state, which waits on a stack.

use super::Next;
use crate::space::{Seen, Space};

/// Every state that a sequence of moves reaches, in the order in which recursion would visit
/// them: `start`, then all that follows from its first move, and so on.
///
/// `moves` sees each state before the iterator gives it out, the last of a sequence too. To prune,
/// push no move. Time is proportional to the states taken, and memory to the depth
/// times the moves of a state.
///
/// ```
/// use search_core::search::explore;
///
/// // A state lists the column of the queen in each row so far.
/// let boards = explore(Vec::<i32>::new(), |queens, next| {
///     for column in 0..8 {
///         let mut above = queens.iter().rev().zip(1..);
///         if above.all(|(&other, rows)| other != column && (other - column).abs() != rows) {
///             next.push([&queens[..], &[column]].concat());
///         }
///     }
/// });
/// assert_eq!(boards.filter(|queens| queens.len() == 8).count(), 92);
/// ```
#[inline]
pub fn explore<S, F: FnMut(&S, &mut Next<S>)>(start: S, moves: F) -> Explore<S, Forgetful, F> {
    Explore::new(start, Forgetful, moves)
}

/// Like [`explore`], but a state that several sequences of moves reach is visited only once.
///
/// Time is O(states + moves), and memory the space's.
///
/// ```
/// use search_core::search::explore_once;
///
/// let sums = explore_once(0..=7, 0, |&sum, next| next.extend(vec![sum + 2, sum + 3]));
/// assert_eq!(sums.collect::<Vec<_>>(), [0, 2, 4, 6, 7, 5, 3]);
/// ```
#[inline]
pub fn explore_once<S, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    start: S,
    moves: F,
) -> Explore<S, P::Seen, F> {
    Explore::new(start, space.nothing_seen(), moves)
}

/// The iterator that [`explore`] and [`explore_once`] give.
#[must_use = "a search does nothing until its states are taken"]
pub struct Explore<S, V, F> {
    todo: Next<S>,
    seen: V,
    moves: F,
    /// The depth of each state that waits.
    #[cfg(feature = "trace")]
    depths: Vec<usize>,
}

impl<S, V, F> Explore<S, V, F> {
    #[inline]
    fn new(start: S, seen: V, moves: F) -> Self {
        Explore {
            todo: Next::from(vec![start]),
            seen,
            moves,
            #[cfg(feature = "trace")]
            depths: vec![0],
        }
    }
}

impl<S, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Iterator for Explore<S, V, F> {
    type Item = S;

    #[inline(always)]
    #[allow(clippy::while_let_loop)]
    fn next(&mut self) -> Option<S> {
        loop {
            // Not `while let`, whose temporary is dropped at another time from edition 2024 on.
            let state = match self.todo.0.pop() {
                Some(state) => state,
                None => break,
            };
            record!(let depth = self.depths.pop().unwrap_or(0));
            if self.seen.insert(&state) {
                let older = self.todo.0.len();
                record!(if depth == 0 {
                    self.todo.1.begin(crate::record::Kind::Order)
                });
                record!(self.todo.1.enter(depth));
                record!(self.todo.1.stand_on(self.seen.spot_of(&state)));
                (self.moves)(&state, &mut self.todo);
                record!(self.depths.resize(self.todo.0.len(), depth + 1));
                // The first move must come off the stack first.
                self.todo.0[older..].reverse();
                return Some(state);
            }
        }
        record!(self.todo.1.run_out());
        None
    }
}

/// Takes every state for a new one.
pub struct Forgetful;

impl<S> Seen<S> for Forgetful {
    fn insert(&mut self, _: &S) -> bool {
        true
    }

    fn contains(&self, _: &S) -> bool {
        false
    }
}

/// Like [`explore`], where `moves` may also read and improve the `best` result so far, and prunes
/// the states that cannot beat it. Returns the best.
///
/// ```
/// use search_core::search::branch_and_bound;
///
/// // The fewest coins that make 6. A state is the sum so far and its number of coins.
/// let fewest = branch_and_bound((0, 0), 6, |&(sum, coins), best, next| {
///     if sum == 6 {
///         *best = coins.min(*best);
///     } else if sum < 6 && coins + 1 < *best {
///         next.extend([4, 3, 1].iter().map(|coin| (sum + coin, coins + 1)));
///     }
/// });
/// assert_eq!(fewest, 2);
/// ```
#[inline]
pub fn branch_and_bound<S, T>(start: S, mut best: T, mut moves: impl FnMut(&S, &mut T, &mut Next<S>)) -> T {
    explore(start, |state, next| moves(state, &mut best, next)).for_each(drop);
    best
}
