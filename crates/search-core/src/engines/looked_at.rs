//! What `looks_like!` and `mark_as!` need of `next` and `go`, and how a state that makes no moves gets its look.

use std::cell::RefMut;

use super::{Arrived, Deeper, Go, Next, Outcome};
use crate::record::{log, Fate, Recording, Shown, Spot};

impl<M> Next<M> {
    #[doc(hidden)]
    pub fn recording(&mut self) -> &mut Recording {
        &mut self.recording
    }

    #[doc(hidden)]
    pub fn no_moves(&self) {}

    pub(super) fn look_at<S>(moves: &mut impl FnMut(&S, &mut Next<M>), state: &S, recording: &mut Recording) {
        if recording.wants_a_look() && recording.begin_look() {
            let mut next = Next {
                depth: recording.depth_of_the_look(),
                recording: std::mem::take(recording),
                ..Next::from(Vec::new())
            };
            moves(state, &mut next);
            *recording = next.recording;
            recording.end_look();
        }
    }

    /// A move has led to a `state` that was searched before. The classic walk of a maze does not make such a move.
    pub(super) fn record_known(
        &mut self,
        moves: &mut impl FnMut(&M, &mut Next<M>),
        depth: usize,
        state: &M,
        spot: Option<Spot>,
    ) where
        M: Shown,
    {
        if self.recording.is_on() && !log::is_standing_in() {
            self.recording.enter(depth, state);
            self.recording.stand_on(spot);
            self.recording.meet(Fate::Known);
            Next::look_at(moves, state, &mut self.recording);
        }
    }
}

impl<'a, S, R, T: ?Sized> Go<'a, S, R, T> {
    #[doc(hidden)]
    pub fn recording(&self) -> RefMut<'a, Recording> {
        self.step.recorder.borrow_mut()
    }

    #[doc(hidden)]
    pub fn no_moves(&self) -> R {
        unreachable!("every state of a plain recursion moves")
    }

    /// Runs `moves` for the look of this state, if they have one to give.
    pub(super) fn look_at(&self, moves: impl FnOnce()) {
        if self.recording().begin_look() {
            moves();
            self.recording().end_look();
        }
    }
}

impl<'a, S> Deeper<'a, S> {
    #[doc(hidden)]
    pub fn recording(&self) -> RefMut<'a, Recording> {
        self.go.recording()
    }

    #[doc(hidden)]
    pub fn no_moves(&self) -> Outcome<Arrived> {
        Ok(())
    }

    /// In a picture a dropped state is visited too, but only to be drawn.
    pub(super) fn record_dropped(&self, state: S) {
        if self.recording().is_on() {
            self.recording().only_draw_the_next();
            let _ = self.go.to(state);
        }
    }

    /// Returns whether `state` has come only to be drawn.
    pub(super) fn record_arrival(
        &self,
        state: &S,
        is_goal: impl Fn(&S) -> bool,
        moves: impl Fn(&S, &Self) -> Outcome<Arrived>,
    ) -> bool {
        let was_dropped = self.recording().take_only_drawn();
        let is_a_goal = !was_dropped && is_goal(state);
        if is_a_goal || was_dropped || self.left == 0 {
            self.recording().meet(if is_a_goal { Fate::Goal } else { Fate::Dropped });
            // A goal may be marked as the best.
            if is_a_goal || self.recording().wants_a_look() {
                self.go.look_at(|| drop(moves(state, self)));
            }
        }
        was_dropped
    }
}
