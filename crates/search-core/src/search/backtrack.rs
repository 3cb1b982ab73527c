//! Backtracking: make a move, search on from there, undo it.
//!
//! One state is changed in place, so a move costs only what it changes. The recursion lives on an
//! explicit stack, and may be millions of moves deep.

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
///         solutions += (queens.len() == 8) as u32;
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
    let mut effort = Effort::default();
    // The moves not yet tried, the next on top; and each move made, with their number then.
    let (mut untried, mut made) = (Vec::new(), Vec::new());
    let mut fresh = Vec::new();
    while visit(state) == Flow::Continue {
        moves(state, &mut fresh);
        while let Some(next) = fresh.pop() {
            untried.push(next);
        }
        while let Some(&(last, _)) = made.last().filter(|&&(_, older)| older == untried.len()) {
            undo(state, last);
            made.pop();
            effort.undone += 1;
        }
        match untried.pop() {
            Some(next) => {
                make(state, next);
                made.push((next, untried.len()));
                effort.made += 1;
            }
            None => break,
        }
    }
    effort
}
