//! The rounds of [`deepening`](super::deepening): depth-first searches with a bound on their moves.

use std::cell::{Cell, RefCell};

use super::{not_found, Outcome};
use crate::record::Shown;
#[cfg(feature = "trace")]
use crate::record::{note_found, Call, Kind, Recording};

/// The shortfall of a round that has dropped no state.
const NONE: usize = usize::max_value();

const TOO_HIGH: &str = "an estimate must never be more than the moves that are needed, so 0 at a goal";

/// What stops a search by [`deepening`](super::deepening). Only the search can make one, so its moves
/// end with `not_found()` or with their last move.
pub struct Arrived(pub(super) ());

/// Makes the moves from one state of [`deepening`](super::deepening).
pub struct Deeper<'a, S> {
    step: &'a Step<'a, S>,
    left: usize,
    shortfall: &'a Cell<usize>,
    rounds: &'a dyn Visit<S>,
}

impl<'a, S: Clone> Deeper<'a, S> {
    /// Searches all that follows from `state`, unless its estimate is too high for this round.
    /// Write `?` after it, which stops the search once it has its answer.
    #[inline(always)]
    pub fn to(&self, state: S) -> Outcome<Arrived> {
        self.rounds.visit(state, Some(self.step), self.left - 1)
    }

    /// How many moves this round still allows, with the one that is being made. It is at least 1.
    /// Moves that cannot arrive in time may be left out, since the next round then allows one more.
    #[inline]
    pub fn moves_left(&self) -> usize {
        self.shortfall.set(1);
        self.left
    }

    /// The path that led here, backwards: this state first, and the start last.
    #[inline]
    pub fn way_back(&self) -> impl Iterator<Item = &'a S> {
        self.step.way_back()
    }

    /// Tells `cargo xtask show` which cell this state stands on. Call it before the first move. It
    /// does nothing in other builds.
    #[inline]
    pub fn stands_on(&self, _cell: impl Into<crate::space::Spot>) {
        record!(self.step.recording.borrow_mut().stand_on(Some(_cell.into())));
    }
}

/// The path is a list that lives on the stack.
pub(super) struct Step<'a, S> {
    state: S,
    before: Option<&'a Step<'a, S>>,
    #[cfg(feature = "trace")]
    recording: &'a RefCell<Recording>,
}

impl<'a, S: Clone> Step<'a, S> {
    #[inline]
    fn way_back(&'a self) -> impl Iterator<Item = &'a S> {
        let steps = std::iter::successors(Some(self), |step| step.before);
        steps.map(|step| &step.state)
    }

    pub(super) fn depth(&self) -> usize {
        self.way_back().count() - 1
    }

    pub(super) fn route(&self) -> Vec<S> {
        let mut route: Vec<S> = self.way_back().cloned().collect();
        route.reverse();
        route
    }
}

/// Is shown each goal of the last round, and may stop the search.
pub(super) type Arrive<'a, S> = &'a mut dyn FnMut(&Step<S>) -> Outcome<Arrived>;

pub(super) struct Rounds<'a, S, E, F, G> {
    estimate: RefCell<E>,
    moves: F,
    is_goal: G,
    arrive: RefCell<Arrive<'a, S>>,
    has_arrived: Cell<bool>,
    /// The fewest further moves that would have let this round go on from a state that it dropped.
    shortfall: Cell<usize>,
    #[cfg(feature = "trace")]
    recording: RefCell<Recording>,
}

impl<'a, S, E, F, G> Rounds<'a, S, E, F, G>
where
    S: Clone + Shown,
    E: FnMut(&S) -> usize,
    F: Fn(&S, &Deeper<S>) -> Outcome<Arrived>,
    G: Fn(&S) -> bool,
{
    pub(super) fn new(estimate: E, moves: F, is_goal: G, arrive: Arrive<'a, S>) -> Self {
        Rounds {
            estimate: RefCell::new(estimate),
            moves,
            is_goal,
            arrive: RefCell::new(arrive),
            has_arrived: Cell::new(false),
            shortfall: Cell::new(NONE),
            #[cfg(feature = "trace")]
            recording: RefCell::default(),
        }
    }

    /// Raises the bound until a round arrives, drops nothing, or would pass the `limit`.
    pub(super) fn run(&self, start: &S, limit: usize) {
        record!(self.recording.borrow_mut().begin(Kind::DepthFirst));
        assert!(!(self.is_goal)(start) || self.estimate(start) == 0, "{}", TOO_HIGH);
        let mut bound = 0;
        while bound <= limit {
            record!(self.recording.borrow_mut().round(bound));
            let _ = self.visit(start.clone(), None, bound);
            if self.has_arrived.get() {
                return;
            }
            bound = bound.saturating_add(self.shortfall.replace(NONE));
            if bound == NONE {
                break;
            }
        }
    }

    #[inline(always)]
    fn estimate(&self, state: &S) -> usize {
        let estimate = &mut *self.estimate.borrow_mut();
        estimate(state)
    }

    /// This is the one call for each state that is kept.
    #[inline(never)]
    fn enter(&self, step: &Step<S>, left: usize) -> Outcome<Arrived> {
        record!(let _call = Call::new(&self.recording, &step.state));
        if (self.is_goal)(&step.state) {
            // With a right estimate, an earlier round would have found a goal that has moves to spare.
            assert!(left == 0, "{}", TOO_HIGH);
            self.has_arrived.set(true);
            record!(note_found());
            let arrive = &mut *self.arrive.borrow_mut();
            return arrive(step);
        }
        if left == 0 {
            self.shortfall.set(1);
            return not_found();
        }
        (self.moves)(&step.state, &Deeper { step, left, shortfall: &self.shortfall, rounds: self })
    }
}

/// A closure cannot name its own type, so [`Deeper`] holds the search behind this trait. The compiler
/// sees through it, so a state that is dropped costs no call.
trait Visit<S> {
    fn visit(&self, state: S, before: Option<&Step<S>>, left: usize) -> Outcome<Arrived>;
}

impl<S, E, F, G> Visit<S> for Rounds<'_, S, E, F, G>
where
    S: Clone + Shown,
    E: FnMut(&S) -> usize,
    F: Fn(&S, &Deeper<S>) -> Outcome<Arrived>,
    G: Fn(&S) -> bool,
{
    #[inline(always)]
    fn visit(&self, state: S, before: Option<&Step<S>>, left: usize) -> Outcome<Arrived> {
        let needed = self.estimate(&state);
        if needed > left {
            debug_assert!(!(self.is_goal)(&state), "{}", TOO_HIGH);
            self.shortfall.set(self.shortfall.get().min(needed - left));
            return not_found();
        }
        let step = Step {
            state,
            before,
            #[cfg(feature = "trace")]
            recording: &self.recording,
        };
        self.enter(&step, left)
    }
}
