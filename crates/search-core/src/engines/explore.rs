//! Backtracking without the undoing: each choice makes a new state, which waits on a stack.

use super::Next;
use crate::record::Shown;
use crate::space::{Seen, Space};

/// Every state that a sequence of moves reaches, in the order in which recursion would visit
/// them: `start`, then all that follows from its first move, and so on.
///
/// `moves` sees each state before the iterator gives it out, the last of a sequence too. To prune,
/// push no move. For the states on the way, ask for [`Explore::paths_to`].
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
///
/// # Constraints
///
/// Moves that can go round in a circle never end, and need [`explore_once`]. Any depth is fine, since
/// it does not recurse.
///
/// # Cost
///
/// Time is proportional to the states taken, and memory to the depth times the moves of a state.
#[cfg_attr(doc, doc(alias = "dfs"))]
#[inline]
pub fn explore<S, F: FnMut(&S, &mut Next<S>)>(start: S, moves: F) -> Explore<S, Forgetful, F> {
    Explore::new(start, Forgetful, moves)
}

/// Like [`explore`], but a state that several sequences of moves reach is visited only once.
///
/// ```
/// use search_core::search::explore_once;
///
/// let sums = explore_once(0..=7, 0, |&sum, next| next.extend(vec![sum + 2, sum + 3]));
/// assert_eq!(sums.collect::<Vec<_>>(), [0, 2, 4, 6, 7, 5, 3]);
/// ```
///
/// # Constraints
///
/// The moves must depend on the state alone, and not on the way to it.
///
/// # Panics
///
/// If `start` is outside the space.
///
/// # Cost
///
/// Time is O(states + moves). Memory is the space's, and that of the moves that wait.
#[cfg_attr(doc, doc(alias = "dfs"))]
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
    pub(super) todo: Next<S>,
    seen: V,
    moves: F,
    has_begun: bool,
    /// For each state that has moves waiting: how many older ones wait below them, and their depth.
    families: Vec<(usize, usize)>,
}

impl<S, V, F> Explore<S, V, F> {
    #[inline]
    fn new(start: S, seen: V, moves: F) -> Self {
        Explore { todo: Next::from(vec![start]), seen, moves, has_begun: false, families: vec![(0, 0)] }
    }
}

impl<S: Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Explore<S, V, F> {
    /// For each state that `is_goal` accepts, the states from the start to it. They come in the order
    /// of the moves, so the first need not be the shortest.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let climbs = explore(0, |&stair, next| next.extend((stair + 1..=3).take(2)));
    /// let paths: Vec<_> = climbs.paths_to(|&stair| stair == 3).collect();
    /// assert_eq!(paths, [vec![0, 1, 2, 3], vec![0, 1, 3], vec![0, 2, 3]]);
    /// ```
    ///
    /// # Panics
    ///
    /// If states have already been taken from the search, since the way to them is gone.
    ///
    /// # Cost
    ///
    /// O(1) more for each state, and a copy of each path that is given out.
    pub fn paths_to(mut self, mut is_goal: impl FnMut(&S) -> bool) -> impl Iterator<Item = Vec<S>>
    where
        S: Clone,
    {
        assert!(!self.has_begun, "ask for `paths_to` before you take any state of the search");
        let mut branch = Branch::new();
        std::iter::from_fn(move || loop {
            let (state, older) = self.visit_next()?;
            record!(self.todo.recording.expect_goals());
            let is_wanted = is_goal(&state);
            branch.enter(state, older);
            if is_wanted {
                record!(self.todo.recording.meet(crate::record::Fate::Goal));
                return Some(branch.states());
            }
        })
    }

    /// The first of [`paths_to`](Self::paths_to). The search goes no further.
    pub fn path_to_any(self, is_goal: impl FnMut(&S) -> bool) -> Option<Vec<S>>
    where
        S: Clone,
    {
        self.paths_to(is_goal).next()
    }

    /// The next state, and how many older ones wait below its moves.
    #[inline(always)]
    fn visit_next(&mut self) -> Option<(S, usize)> {
        // Not `while let`, whose temporary is dropped at another time from edition 2024 on.
        while !self.todo.states.is_empty() {
            let state = self.todo.states.pop()?;
            let (older, (first_sibling, depth)) = (self.todo.states.len(), *self.families.last()?);
            self.families.truncate(self.families.len() - usize::from(older == first_sibling));
            if self.seen.insert(&state) {
                self.has_begun = true;
                self.todo.depth = depth;
                record!(if depth == 0 {
                    self.todo.recording.begin(crate::record::Kind::DepthFirst)
                });
                record!(self.todo.recording.enter(depth, &state));
                record!(self.todo.recording.stand_on(self.seen.spot_of(&state)));
                (self.moves)(&state, &mut self.todo);
                if self.todo.states.len() > older {
                    self.families.push((older, depth + 1));
                }
                // The first move must come off the stack first.
                self.todo.states[older..].reverse();
                return Some((state, older));
            }
            record!(if self.seen.contains(&state) {
                self.todo.record_known(&mut self.moves, depth, &state, self.seen.spot_of(&state))
            });
        }
        assert!(self.has_begun, "the start of a search must lie in its space");
        record!(self.todo.recording.run_out());
        None
    }
}

impl<S: Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Iterator for Explore<S, V, F> {
    type Item = S;

    #[inline(always)]
    fn next(&mut self) -> Option<S> {
        self.visit_next().map(|(state, _)| state)
    }
}

/// The states from the start to the latest, each with the number of older ones that waited then.
pub(super) struct Branch<S>(Vec<(S, usize)>);

impl<S: Clone> Branch<S> {
    pub(super) fn new() -> Self {
        Branch(Vec::new())
    }

    /// All that follows from a state lies above the older ones. Once fewer wait, it is finished.
    pub(super) fn enter(&mut self, state: S, older: usize) {
        let unfinished = self.0.iter().rposition(|step| step.1 <= older).map_or(0, |last| last + 1);
        self.0.truncate(unfinished);
        self.0.push((state, older));
    }

    pub(super) fn states(&self) -> Vec<S> {
        self.0.iter().map(|step| step.0.clone()).collect()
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
