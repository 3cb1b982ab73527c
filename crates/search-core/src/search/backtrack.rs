//! Backtracking: make a move, search on from there, undo it.
//!
//! One state is changed in place, so a move costs only what it changes. That suits states that are
//! too large to copy for each move, as [`explore`] would.

use std::cell::Cell;

use super::explore;

/// What a search does after it has shown a state to its caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Go on.
    Continue,
    /// End here, and leave the state as it is.
    Stop,
}

/// How much work a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Moves made, those undone included.
    pub made: u64,
    /// Moves taken back.
    pub undone: u64,
}

/// Shows `visit` every state that a sequence of moves reaches, `state` itself first.
///
/// `moves` pushes the moves that a state allows, in the order to try them. `undo` must reverse
/// `make`. If `visit` stops the search, `state` is the one it stopped at; otherwise it is back as
/// it began. Time is proportional to the states visited, and memory to the depth times the moves
/// of a state.
///
/// Eight queens, where a state lists the column of the queen in each row so far:
///
/// ```
/// use search_core::search::{backtrack, Flow};
///
/// let is_safe = |queens: &[i32], column: i32| {
///     let mut above = queens.iter().rev().zip(1..);
///     above.all(|(&other, rows)| other != column && (other - column).abs() != rows)
/// };
/// let mut solutions = 0;
/// backtrack(
///     &mut Vec::new(),
///     |queens, moves| moves.extend((0..8).filter(|&column| is_safe(queens, column))),
///     |queens, column| queens.push(column),
///     |queens, _| queens.truncate(queens.len() - 1),
///     |queens| {
///         if queens.len() == 8 {
///             solutions += 1;
///         }
///         Flow::Continue
///     },
/// );
/// assert_eq!(solutions, 92);
/// ```
pub fn backtrack<S, M: Copy>(
    state: &mut S,
    mut moves: impl FnMut(&S, &mut Vec<M>),
    mut make: impl FnMut(&mut S, M),
    mut undo: impl FnMut(&mut S, M),
    mut visit: impl FnMut(&S) -> Flow,
) -> Effort {
    let (mut effort, mut choices, flow) = (Effort::default(), Vec::new(), Cell::new(Flow::Continue));
    let mut tasks = explore(Task::Begin, |&task, next| {
        match task {
            Task::Begin => {}
            Task::Make(choice) => {
                make(state, choice);
                effort.made += 1;
            }
            Task::Undo(choice) => {
                undo(state, choice);
                effort.undone += 1;
                return;
            }
        }
        flow.set(visit(state));
        if flow.get() == Flow::Continue {
            choices.clear();
            moves(state, &mut choices);
            next.extend(choices.iter().map(|&choice| Task::Make(choice)));
            if let Task::Make(choice) = task {
                next.push(Task::Undo(choice));
            }
        }
    });
    while flow.get() == Flow::Continue && tasks.next().is_some() {}
    effort
}

#[derive(Clone, Copy)]
enum Task<M> {
    Begin,
    Make(M),
    Undo(M),
}
