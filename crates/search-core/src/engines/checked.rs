//! What the searches in layers hand to the checks of their callers' promises.

use std::convert::TryInto;

use super::both_ends::BothEnds;
use super::layers::{Kind, Layers, Search};
use super::Next;
use crate::promises::{can_be_taken_back, inside, search_plainly, NO_WAY_BACK, TOO_HIGH, WORSE_HELPS};
use crate::space::Seen;
use crate::two_ends::{GOAL, START};

fn wide(cost: impl TryInto<u64>) -> u64 {
    cost.try_into().unwrap_or(u64::max_value())
}

impl<L: Layers> Search<L> {
    /// If it has skipped states, none of them may have led to a goal for less than the `answer`.
    pub(super) fn check_answer(
        &mut self,
        answer: Option<L::Cost>,
        mut surcharge: impl FnMut(&L::State, &L::Seen) -> Option<L::Cost>,
    ) {
        let promise = match (L::KIND == Kind::Guided, L::Seen::IS_EXACT) {
            (false, true) => return,
            (false, false) => WORSE_HELPS.to_owned(),
            (true, true) => TOO_HIGH.to_owned(),
            (true, false) => format!("{}. Or else {}", TOO_HIGH, WORSE_HELPS),
        };
        let answer = answer.map(wide);
        let is_no_better = |sum: u64| answer.map_or(false, |answer| sum >= answer);
        self.plainly(answer, &promise, |state, cost, seen| {
            surcharge(state, seen).map_or(true, |more| is_no_better(cost.saturating_add(wide(more))))
        });
    }

    /// Once it has run out, no skipped state may lead to one that does not count as seen.
    pub(super) fn check_all_seen(&mut self) {
        if !L::Seen::IS_EXACT && L::KIND != Kind::Guided {
            self.plainly(None, WORSE_HELPS, |state, _, seen| seen.contains(state));
        }
    }

    fn plainly(
        &mut self,
        limit: Option<u64>,
        promise: &str,
        mut holds: impl FnMut(&L::State, u64, &L::Seen) -> bool,
    ) {
        let Search { engine, starts, earlier, .. } = self;
        search_plainly(std::mem::take(starts), *earlier, limit, |state, cost| {
            assert!(holds(state, cost, engine.seen()), "{}", promise);
            let moves = engine.moves_of(state);
            inside(engine.seen(), moves)
        });
    }
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<S>), B: FnMut(&S, &mut Next<S>)> BothEnds<S, V, F, B> {
    /// The other end must be able to take back each move of the states that have just `moved`.
    pub(super) fn check_moves(&mut self, end: usize, moved: &[S]) {
        let BothEnds { ends, forwards, backwards, .. } = self;
        can_be_taken_back(&ends[end].seen, moved, |state, is_onward| match backwards {
            Some(backwards) if is_onward == (end == GOAL) => Next::all(backwards, state),
            _ => Next::all(forwards, state),
        });
    }

    /// The goal's end may have missed a move that only the start's end knows of. `limit` is what was ruled out.
    pub(super) fn check_answer(&mut self, [start, goal]: [Vec<S>; 2], limit: Option<usize>) {
        let BothEnds { ends, forwards, .. } = self;
        let seen = &ends[START].seen;
        search_plainly(start, 0, limit.map(wide), |state, _| {
            assert!(!goal.iter().any(|goal| seen.is_same(state, goal)), "{}", NO_WAY_BACK);
            inside(seen, Next::all(forwards, state).into_iter().map(|to| (to, 1)))
        });
    }
}
