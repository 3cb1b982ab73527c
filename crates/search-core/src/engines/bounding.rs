//! The best result of a depth-first search, which drops the states that cannot beat it.

use super::explore::Branch;
use super::{explore, Next};
use crate::record::Shown;

const MOST_WAITING_BYTES: usize = 128 << 20;

/// Like [`explore`], where `moves` may also read and improve the `best` result so far, and prunes
/// the states that cannot beat it. Returns the best. States are visited in the order of the moves.
///
/// ```
/// use search_core::prelude::*;
///
/// // The fewest coins that make 6. A state is the sum so far and its number of coins.
/// let fewest = branch_and_bound((0, 0), None, |&(sum, coins), best, next| {
///     if best.map_or(false, |best| coins >= best) {
///         return;
///     }
///     if sum == 6 {
///         *best = Some(coins);
///     } else if sum < 6 {
///         next.extend([4, 3, 1].iter().map(|coin| (sum + coin, coins + 1)));
///     }
/// });
/// assert_eq!(fewest, Some(2));
/// ```
///
/// `None` does not say what it might hold. If `moves` calls a method of that, name its type, as in
/// `None::<Vec<u64>>`.
///
/// # Constraints
///
/// A state pushes all its moves before any is tried, so a better bound cannot cut that loop short. Where
/// it should, use [`recurse_with`](super::recurse_with).
///
/// # Panics
///
/// If the moves that wait outgrow 128 MB.
///
/// # Cost
///
/// That of [`explore`].
#[inline]
pub fn branch_and_bound<S: Shown, T>(
    start: S,
    mut best: T,
    mut moves: impl FnMut(&S, &mut T, &mut Next<S>),
) -> T {
    let search = explore(start, |state, next| {
        moves(state, &mut best, next);
        assert!(
            std::mem::size_of_val(&next.states[..]) < MOST_WAITING_BYTES,
            "128 MB of moves wait in `branch_and_bound`. Use `recurse_with`, which tries each move at once"
        );
    });
    search.for_each(drop);
    best
}

/// Like [`branch_and_bound`], and also returns the states from the start to the last one that changed
/// `best`. So of equally good ones it is the first. The path is empty if `best` never changed.
///
/// ```
/// use search_core::prelude::*;
///
/// // How near to 12 can steps of 7 and 4 come?
/// let (nearest, path) = path_to_best(0, 0, |&sum, best, next| {
///     if sum < 12 {
///         *best = sum.max(*best);
///         next.extend(vec![sum + 7, sum + 4]);
///     }
/// });
/// assert_eq!((nearest, path), (11, vec![0, 7, 11]));
/// ```
///
/// # Panics
///
/// If the moves that wait outgrow 128 MB.
///
/// # Cost
///
/// That of [`explore`], a copy of `best` for each state, and one of the path each time that it changes.
pub fn path_to_best<S: Clone + Shown, T: Clone + PartialEq>(
    start: S,
    mut best: T,
    mut moves: impl FnMut(&S, &mut T, &mut Next<S>),
) -> (T, Vec<S>) {
    let (mut branch, mut path) = (Branch::new(), Vec::new());
    branch_and_bound(start, (), |state, _, next| {
        let before = best.clone();
        branch.enter(state.clone(), next.states.len());
        moves(state, &mut best, next);
        if best != before {
            path = branch.states();
            record!(if next.recording.fate() == Some(crate::record::Fate::Plain) {
                next.recording.meet(crate::record::Fate::Best)
            });
        }
    });
    (best, path)
}
