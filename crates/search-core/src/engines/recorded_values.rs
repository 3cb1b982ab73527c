//! How `memoised` and `best_play` report for a picture. There a known state is visited too, but only to be drawn.

use std::cell::RefMut;

use super::games::Window;
use super::{Played, Recall, Turn};
use crate::record::{Fate, Recording, Shown};
use crate::space::Seen;

impl<'a, S, R: Clone, V: Seen<S>> Recall<'a, S, R, V> {
    #[doc(hidden)]
    pub fn recording(&self) -> RefMut<'a, Recording> {
        self.go.recording()
    }

    #[doc(hidden)]
    pub fn no_moves(&mut self) -> R {
        self.results.known(&self.go.step.state).expect("only a known state comes for its look alone")
    }

    pub(super) fn is_drawn_as_known(&mut self, state: &S) -> bool {
        self.recording().is_on() && !self.recording().only_looks() && self.results.known(state).is_some()
    }

    /// Returns the result of a `state` that is known.
    pub(super) fn record_arrival(&mut self, state: &S, work_out: impl Fn(&S, &mut Self) -> R) -> Option<R>
    where
        R: Shown,
    {
        let go = self.go;
        go.recording().stand_on(self.results.seen.spot_of(state));
        let result = self.results.known(state)?;
        go.recording().meet(Fate::Known);
        go.recording().evaluate(go.depth(), &result);
        if go.recording().wants_a_look() {
            go.look_at(|| drop(work_out(state, self)));
        }
        Some(result)
    }
}

impl<'a, S, V> Turn<'a, S, V> {
    #[doc(hidden)]
    pub fn recording(&self) -> RefMut<'a, Recording> {
        self.go.recording()
    }

    #[doc(hidden)]
    pub fn no_moves(&self) -> Played {
        Ok(())
    }

    /// The table has given a `value` for the `state` of a move.
    pub(super) fn record_known(&mut self, state: S, value: i128, window: Window) {
        if self.recording().is_on() {
            self.recording().only_draw_the_next();
            self.go.with(state, self.table);
            self.recording().evaluate_the_last(&format_args!("{}{}", self.sign_of(value, window), value));
        }
    }

    /// Returns whether `state` has come only to be drawn.
    pub(super) fn record_arrival(&mut self, state: &S, moves: impl Fn(&S, &mut Self) -> Played) -> bool {
        let (go, is_known) = (self.go, self.recording().take_only_drawn());
        if is_known {
            go.recording().meet(Fate::Known);
        }
        if is_known && go.recording().wants_a_look() {
            go.look_at(|| drop(moves(state, self)));
        }
        is_known
    }

    pub(super) fn record_value(&self, value: i128, window: Window, is_cut_off: bool) {
        self.recording().note_a_game();
        let has_moved = self.recording().moves_made() > Some(0);
        if has_moved && is_cut_off {
            self.recording().meet(Fate::Cut);
        }
        let sign = if has_moved || is_cut_off { self.sign_of(value, window) } else { "" };
        self.recording().evaluate(self.go.depth(), &format_args!("{}{}", sign, value));
    }

    /// Outside its window, a `value` is only a bound.
    fn sign_of(&self, value: i128, (alpha, beta): Window) -> &'static str {
        if beta <= value && value < self.table.most.into() {
            "≥ "
        } else if value <= alpha && value > self.table.least.into() {
            "≤ "
        } else {
            ""
        }
    }
}
