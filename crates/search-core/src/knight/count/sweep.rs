//! Decides the moves of half a board, square by square, in every way that may lead to a tour.

use super::plan::Plan;
use super::state::{bucket, State, OUTSIDE, SLOTS};
use super::undecided::Undecided;

/// Fills `states` by sweeping `down` from the first square, or else up from the last.
pub(super) fn sweep(plan: &Plan, down: bool, states: &mut Vec<State>, step_done: &mut dyn FnMut()) {
    let area = plan.board.area();
    let mut undecided = Undecided::new(plan.board, 1 << plan.start, plan.ends);
    let (mut places, mut merged) = (Vec::new(), 1);
    states.clear();
    states.push(State { ways: 1, ..State::default() });
    for step in 0..if down { plan.middle.end } else { area - plan.middle.start } {
        let square = if down { step } else { area - 1 - step };
        if decide_square(plan, down, square, &mut undecided, states) {
            undecided.window(down).prune(states);
            // Merging pays only once the states have multiplied.
            if states.len() > merged + merged / 3 {
                merge(states, &mut places);
                merged = states.len();
            }
        }
        step_done();
    }
}

/// Tries every choice that this sweep has at `square`. Returns whether that decided any move.
fn decide_square(
    plan: &Plan,
    down: bool,
    square: usize,
    undecided: &mut Undecided,
    states: &mut Vec<State>,
) -> bool {
    let slot = square % SLOTS;
    if down && square == plan.start {
        keep(states, |state| state.with_move(slot, OUTSIDE));
        undecided.start = 0;
    }
    if undecided.ends >> square & 1 == 1 && plan.is_upper(square, square) == down {
        branch(states, slot, OUTSIDE);
        undecided.ends ^= 1 << square;
    }
    let (mut targets, mut decided) = (undecided.neighbours(1 << square), false);
    while targets != 0 {
        // The furthest comes last, since it may need this square's slot.
        let target = if down { targets.trailing_zeros() } else { 63 - targets.leading_zeros() } as usize;
        targets ^= 1 << target;
        if plan.is_upper(square, target) == down {
            undecided.decide(square, target);
            decided = true;
            if targets != 0 || plan.middle.contains(&square) {
                branch(states, slot, target % SLOTS);
            } else {
                keep(states, |state| state.retired(slot, target % SLOTS));
                undecided.waiting ^= 1 << square;
            }
        }
    }
    decided
}

/// Beside each state that a move fits, adds the state that makes it.
#[inline(never)]
fn branch(states: &mut Vec<State>, from: usize, to: usize) {
    let (count, full) = (states.len(), 1 << from | 1 << to);
    let mut block = [State::default(); 64];
    for first in (0..count).step_by(64) {
        let mut roomy = 0;
        for &state in &states[first..count.min(first + 64)] {
            block[roomy % 64] = state;
            roomy += usize::from(state.pattern & full == 0);
        }
        let moved = block[..roomy].iter().map(|state| state.with_move(from, to));
        states.extend(moved.filter(|&(_, fits)| fits).map(|(state, _)| state));
    }
}

/// Changes each state, and keeps those that fit. Each is written, and then counted or not.
#[inline(always)]
fn keep(states: &mut Vec<State>, change: impl Fn(State) -> (State, bool)) {
    let (all, mut kept) = (&mut states[..], 0);
    for at in 0..all.len() {
        let (state, fits) = change(all[at]);
        all[kept] = state;
        kept += usize::from(fits);
    }
    states.truncate(kept);
}

/// Merges nearly all equal states. The table forgets a state when two collide, which is harmless.
#[inline(never)]
fn merge(states: &mut Vec<State>, places: &mut Vec<u32>) {
    places.clear();
    places.resize(2 * states.len(), 0);
    let (all, mut kept) = (&mut states[..], 0);
    for at in 0..all.len() {
        let state = all[at];
        let bucket = bucket(state.mates ^ u64::from(state.pattern) << 17, places.len());
        let twin = &mut all[places[bucket] as usize];
        if (twin.mates ^ state.mates) | u64::from(twin.pattern ^ state.pattern) == 0 && at > 0 {
            twin.ways += state.ways;
        } else {
            all[kept] = state;
            places[bucket] = kept as u32;
            kept += 1;
        }
    }
    states.truncate(kept);
}
