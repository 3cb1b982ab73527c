//! Games of two players (博弈搜索): minimax with alpha-beta, and a table of bounds.
//!
//! A value is always that for the player to move, so the other's is its negative (negamax). A state is searched
//! with a window from alpha to beta. A value inside it comes out exactly. One outside only comes out as a
//! bound, since one of the players has a better choice earlier in the game.

use std::ops::RangeInclusive;

use super::recurse::{descend, Go};
use crate::record::{Shown, Tape};
use crate::space::{Seen, Slots, Space};

/// A game in which what one player wins, the other loses. A state's value is what the player to move
/// gets from there on, less what the other gets, if both play best.
///
/// `moves` is shown a state, and tells a [`Turn`] each thing that the player may do. Write `?` after
/// each, which skips the rest once they cannot matter. A state with no move is worth 0.
///
/// ```
/// use search_core::prelude::*;
///
/// // Two players take a coin from either end of a row. A state is the part that is left.
/// let coins = [3, 9, 1, 2];
/// let mut game = best_play((0..=4, 0..=4), |&(first, end): &(usize, usize), turn| {
///     if first < end {
///         turn.gains(coins[first], (first + 1, end))?;
///         turn.gains(coins[end - 1], (first, end - 1))?;
///     }
///     Ok(())
/// });
/// assert_eq!(game.value((0, 4)), (2 + 9) - (3 + 1));
/// assert_eq!(game.first_best_move((0, 4)), Some((0, 3)));
/// ```
///
/// # Constraints
///
/// - If the players have different moves or gains, the state must tell whose turn it is.
/// - The longest game must fit on the stack, as in [`recurse`](super::recurse).
///
/// # Panics
///
/// Where [`memoised`](super::memoised) does, so no state may come twice in one game. Also if it finds a value
/// that does not fit in an `i64`.
///
/// # Cost
///
/// The earlier the best moves come, the fewer states are searched. Each keeps two `i64` bounds.
/// A state may be searched again with another window. So if scores vary widely and there are many ways to
/// each state, [`memoised`](super::memoised) is quicker.
#[cfg_attr(doc, doc(alias = "minimax", alias = "alphabeta", alias = "negamax"))]
pub fn best_play<S, P: Space<S>, F: Fn(&S, &mut Turn<S, P::Seen>) -> Played>(
    space: P,
    moves: F,
) -> Game<S, P::Seen, F> {
    let (least, most) = (i64::min_value(), i64::max_value());
    let bounds = Slots::new(space.nothing_seen());
    Game { table: Table { bounds, least, most, window: (0, 0), wants_move: false, best_move: None }, moves }
}

/// What the moves of [`best_play`] return: `Ok(())`, or what their last call of a [`Turn`] did.
pub type Played = Result<(), CutOff>;

/// Says that a state's other moves cannot matter. Only a [`Turn`] can make one.
pub struct CutOff(());

/// A game made by [`best_play`], with all that is known about it so far.
#[must_use = "a search does nothing until it is asked something"]
pub struct Game<S, V, F> {
    table: Table<S, V>,
    moves: F,
}

impl<S: Clone + Shown, V: Seen<S>, F: Fn(&S, &mut Turn<S, V>) -> Played> Game<S, V, F> {
    /// Says that every state's value lies in `values`. Then a move that reaches their end is the last one tried.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// // Take one to three matches. Who cannot, loses.
    /// let game = best_play(0..=100, |&left: &u32, turn| match left {
    ///     0 => turn.ends(-1),
    ///     _ => (1..=left.min(3)).try_for_each(|taken| turn.to(left - taken)),
    /// });
    /// let mut game = game.valued(-1..=1);
    /// assert_eq!((game.value(20), game.value(21)), (-1, 1));
    /// ```
    ///
    /// # Panics
    ///
    /// The search does, if it notices a value outside them. It cannot notice them all.
    pub fn valued(mut self, values: RangeInclusive<i64>) -> Self {
        assert!(values.start() <= values.end(), "{}", OUT_OF_RANGE);
        self.table.least = *values.start();
        self.table.most = *values.end();
        self
    }

    /// The value of `start` for the player to move. There is an example at [`best_play`].
    pub fn value(&mut self, start: S) -> i64 {
        let moves = &self.moves;
        let window = (i128::from(self.table.least) - 1, i128::from(self.table.most) + 1);
        self.table.value_of(start, window, |start, table| search(start, table, moves)) as i64
    }

    /// The state after the first move that gets the [value](Game::value) of `start`. It is `None` if there is no
    /// move, or if that move is [`Turn::ends`]. There is an example at [`best_play`].
    pub fn first_best_move(&mut self, start: S) -> Option<S> {
        self.first_move_in((i128::from(self.table.least) - 1, self.table.most.into()), start)
    }

    /// The same for the first move after which its player gets a value above 0. That takes less searching.
    /// So for a winning move to be given, it must go [`to`](Turn::to) the state in which the game ends.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// // Take one match or two. Who cannot, loses.
    /// let mut game = best_play(0..9, |&left: &u32, turn| match left {
    ///     0 => turn.ends(-1),
    ///     _ => (1..=left.min(2)).try_for_each(|taken| turn.to(left - taken)),
    /// });
    /// assert_eq!((game.first_winning_move(8), game.first_winning_move(6)), (Some(6), None));
    /// ```
    pub fn first_winning_move(&mut self, start: S) -> Option<S> {
        self.first_move_in((0, 1), start)
    }

    /// The table has no moves, so it is not asked about the start.
    fn first_move_in(&mut self, window: Window, start: S) -> Option<S> {
        self.table.window = window;
        self.table.wants_move = true;
        search(start, &mut self.table, &self.moves);
        self.table.wants_move = false;
        self.table.best_move.take()
    }
}

/// Tries the moves of `start` in the table's window, and returns the best value.
fn search<S: Shown, V>(
    start: S,
    table: &mut Table<S, V>,
    moves: &impl Fn(&S, &mut Turn<S, V>) -> Played,
) -> i128 {
    let tape = Tape::default();
    descend(start, table, tape.recorder(), move |state, table, go| {
        let (alpha, beta) = table.window;
        let mut turn = Turn { go, table, alpha, beta, best: NO_MOVE };
        record!(if turn.record_arrival(state, moves) {
            return 0;
        });
        let _played = moves(state, &mut turn);
        let value = if turn.best == NO_MOVE { 0 } else { turn.best };
        record!(turn.record_value(value, (alpha, beta), _played.is_err()));
        value
    })
}

/// Alpha and beta. Values are worked out in 128 bits, so that no sum or negative of them overflows.
pub(super) type Window = (i128, i128);

const NO_MOVE: i128 = i128::min_value();
const OUT_OF_RANGE: &str = "a state's value lies outside the game's range of values";

/// What all the calls of a search share.
pub(super) struct Table<S, V> {
    /// For each state, the least and the most that it may be worth.
    bounds: Slots<S, V, (i64, i64)>,
    pub(super) least: i64,
    pub(super) most: i64,
    /// That of the state which is searched next.
    window: Window,
    /// Whether to keep the best move from the start.
    wants_move: bool,
    best_move: Option<S>,
}

impl<S, V: Seen<S>> Table<S, V> {
    /// The value of `state` if that is inside the window, and else a bound between the window and the value.
    #[inline]
    fn value_of(
        &mut self,
        state: S,
        (alpha, beta): Window,
        search: impl FnOnce(S, &mut Self) -> i128,
    ) -> i128 {
        let slot = self.bounds.slot_of(&state);
        let known = self.bounds.get_or_begin(slot).unwrap_or((self.least, self.most));
        let (mut low, mut high) = (i128::from(known.0.max(self.least)), i128::from(known.1.min(self.most)));
        if low < high && low < beta && alpha < high {
            let (alpha, beta) = (alpha.max(low), beta.min(high));
            self.window = (alpha, beta);
            self.bounds.begin_again(slot);
            let value = search(state, self);
            if value > alpha {
                low = value;
            }
            if value < beta {
                high = value;
            }
        }
        assert!(low <= high, "{}", OUT_OF_RANGE);
        self.bounds.set(slot, (low as i64, high as i64));
        if high <= alpha {
            high
        } else {
            low
        }
    }
}

/// Takes the moves from one state of [`best_play`].
///
/// ```
/// use search_core::prelude::*;
///
/// // Cards are drawn in turn. Who draws a 5 draws again, and a player may always stop the game.
/// let cards = [5, 1, 2, -9];
/// let mut game = best_play(0..=4, |&drawn: &usize, turn| {
///     match cards.get(drawn) {
///         Some(5) => turn.again(5, drawn + 1)?,
///         Some(&card) => turn.gains(card, drawn + 1)?,
///         None => {}
///     }
///     turn.ends(0)
/// });
/// assert_eq!(game.value(0), 5);
/// ```
pub struct Turn<'a, S, V> {
    pub(super) go: &'a Go<'a, S, i128, Table<S, V>>,
    pub(super) table: &'a mut Table<S, V>,
    alpha: i128,
    beta: i128,
    best: i128,
}

impl<S: Clone, V: Seen<S>> Turn<'_, S, V> {
    /// A move to `state`, where it is the other player's turn.
    #[inline]
    pub fn to(&mut self, state: S) -> Played {
        self.gains(0, state)
    }

    /// A move that scores `points` and leads to `state`, where it is the other player's turn.
    #[inline]
    pub fn gains(&mut self, points: i64, state: S) -> Played {
        let points = i128::from(points);
        self.play(state, (points - self.beta, points - self.alpha), |rest| points - rest)
    }

    /// A move that scores `points` and leads to `state`, where the same player moves again.
    #[inline]
    pub fn again(&mut self, points: i64, state: S) -> Played {
        let points = i128::from(points);
        self.play(state, (self.alpha - points, self.beta - points), |rest| points + rest)
    }

    /// The game can end here, with `value` for the player to move. If it must, return this.
    #[inline]
    pub fn ends(&mut self, value: i64) -> Played {
        self.offer(i128::from(value), None)
    }

    /// How many moves have led to this state, on this way. A value must not depend on it, unless the state settles it.
    #[inline]
    pub fn depth(&self) -> usize {
        self.go.depth()
    }

    /// `worth` turns the value of `state` into that of the move.
    #[inline]
    fn play(&mut self, state: S, window: Window, worth: impl FnOnce(i128) -> i128) -> Played {
        // A forgotten `?` must not lead to a search in an empty window.
        if self.best >= self.beta {
            return Err(CutOff(()));
        }
        let go = self.go;
        record!(if go.recording().only_looks() {
            return Ok(());
        });
        let kept = if self.table.wants_move && go.depth() == 0 { Some(state.clone()) } else { None };
        record!(let (copy, moves_before) = (state.clone(), go.recording().moves_made()));
        let rest = self.table.value_of(state, window, |state, table| go.with(state, table));
        record!(if go.recording().moves_made() == moves_before {
            self.record_known(copy, rest, window)
        });
        self.offer(worth(rest), kept)
    }

    #[inline]
    fn offer(&mut self, value: i128, kept: Option<S>) -> Played {
        if self.best >= self.beta {
            return Err(CutOff(()));
        }
        if self.table.wants_move && self.go.depth() == 0 && value > self.alpha {
            record!(self.go.recording().choose(kept.is_some()));
            self.table.best_move = kept;
        }
        self.best = self.best.max(value);
        self.alpha = self.alpha.max(value);
        if self.best < self.beta {
            Ok(())
        } else {
            Err(CutOff(()))
        }
    }
}
