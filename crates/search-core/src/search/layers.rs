//! A search that reaches its states in the order of their cost, a layer at a time.

use std::convert::TryInto;
use std::ops::Add;

use super::trail::Trail;
use crate::record::{Recording, Shown};
use crate::space::Seen;

pub(super) const START_OUTSIDE: &str = "the start lies outside the space";
pub(super) const WORSE_GOES_FURTHER: &str =
    "more burdens or less stock must never help, but here they do: use a tuple as the space";

/// How a [`Search`] gets from one layer of equally costly states to the next.
pub trait Layers {
    /// What is searched.
    type State: Clone + Shown;
    /// `usize` for steps, and `u64` for costs.
    type Cost: Copy + Default + Ord + Add<Output = Self::Cost> + TryInto<u64>;
    /// How the states are remembered.
    type Seen: Seen<Self::State>;

    #[doc(hidden)]
    #[cfg(feature = "trace")]
    const KIND: crate::record::Kind;

    /// Turns `starts` into the first layer, and returns its cost.
    #[doc(hidden)]
    fn begin(&mut self, starts: &mut Vec<Self::State>, trail: Option<&mut Trail>) -> Self::Cost;

    /// Fills `next`, which is empty, with the new states that follow once `layer` has moved, and
    /// returns their cost. The `worse` states move too, and must add nothing. If the space is noting
    /// states, they are then replaced by all that the moves led to.
    #[doc(hidden)]
    fn advance(
        &mut self,
        layer: &[Self::State],
        worse: &mut Vec<Self::State>,
        next: &mut Vec<Self::State>,
        trail: Option<&mut Trail>,
    ) -> Self::Cost;

    /// The cost of reaching a state in a layer of that `cost`, which may include an estimate of the rest.
    #[doc(hidden)]
    fn cost_of(&self, _: &Self::State, cost: Self::Cost) -> Self::Cost {
        cost
    }

    /// Is shown the last layer, once the answer is known.
    #[doc(hidden)]
    fn finish(&mut self, _: &[Self::State]) {}

    #[doc(hidden)]
    fn seen(&mut self) -> &mut Self::Seen;

    #[doc(hidden)]
    fn into_seen(self) -> Self::Seen;
}

/// A search that has not begun. It goes only as far as the question needs, and keeps only its
/// latest layer unless a route is asked for.
#[must_use = "a search does nothing until it is asked something"]
pub struct Search<L: Layers> {
    pub(super) layers: L,
    /// The starts, until it begins.
    pub(super) layer: Vec<L::State>,
    pub(super) cost: L::Cost,
    /// The states that the space has just skipped, while it checks that they gain nothing.
    pub(super) worse: Vec<L::State>,
    pub(super) trail: Option<Trail>,
    spare: Vec<L::State>,
    #[allow(dead_code)]
    recording: Recording,
    #[cfg(feature = "trace")]
    is_trail_for_a_picture: bool,
}

impl<L: Layers> Search<L> {
    pub(super) fn new(layers: L, starts: Vec<L::State>) -> Self {
        Search {
            layers,
            layer: starts,
            cost: L::Cost::default(),
            worse: Vec::new(),
            trail: None,
            spare: Vec::new(),
            recording: Recording::default(),
            #[cfg(feature = "trace")]
            is_trail_for_a_picture: false,
        }
    }

    pub(super) fn begin(&mut self) {
        record!(self.begin_recording());
        self.cost = self.layers.begin(&mut self.layer, self.trail.as_mut());
        self.enter_layer();
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        self.spare.clear();
        self.cost = self.layers.advance(&self.layer, &mut self.worse, &mut self.spare, self.trail.as_mut());
        if let Some(trail) = &mut self.trail {
            trail.layer_start += self.layer.len();
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
        self.enter_layer();
    }

    #[inline]
    fn enter_layer(&mut self) {
        record!(self.record_layer());
        if !L::Seen::IS_EXACT {
            let seen = self.layers.seen();
            if seen.is_noting() {
                for state in &self.layer {
                    seen.note(state);
                }
            }
            self.worse.retain(|state| seen.contains(state) && seen.note(state));
        }
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.layer.is_empty() && self.worse.is_empty()
    }

    /// The cost of reaching the state `at` a place in the latest layer.
    #[inline]
    pub(super) fn cost_at(&self, at: usize) -> L::Cost {
        self.layers.cost_of(&self.layer[at], self.cost)
    }

    /// Takes the state `at` a place in the latest layer as the best goal so far.
    #[inline]
    pub(super) fn arrive(&mut self, _at: usize, answer: L::Cost) {
        assert!(answer >= self.cost, "the estimate at a goal must be 0, and no cost may overflow");
        record!(self.record_arrival(_at, answer));
    }
}

#[cfg(feature = "trace")]
impl<L: Layers> Search<L> {
    /// A picture shows the route whether it was asked for or not.
    fn begin_recording(&mut self) {
        self.recording.begin(L::KIND);
        self.is_trail_for_a_picture = self.recording.is_on() && self.trail.is_none();
        if self.is_trail_for_a_picture {
            self.trail = Some(Trail::default());
        }
    }

    fn record_layer(&mut self) {
        if !self.recording.is_on() {
            return;
        }
        let first = self.recording.states();
        self.recording.move_on(0, first - self.recording.first_waiting(0));
        for (at, state) in self.layer.iter().enumerate() {
            let parent = self.trail.as_ref().map(|trail| trail.parents[first + at]);
            let parent = parent.filter(|&parent| parent != super::trail::NOBODY);
            let cost = self.cost_at(at).try_into().unwrap_or(0);
            self.recording.reach(parent, cost, self.layers.seen().spot_of(state), state);
        }
        if self.is_trail_for_a_picture && !self.recording.wants_parents() {
            self.trail = None;
        }
    }

    fn record_arrival(&mut self, at: usize, answer: L::Cost) {
        let state = self.recording.first_waiting(0) + at;
        self.recording.arrive(answer.try_into().unwrap_or(0), &[state]);
    }
}
