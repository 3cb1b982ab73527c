//! How the searches in layers report for a picture.

use std::convert::TryInto;

use super::both_ends::{BothEnds, End};
use super::layers::{Layers, Search};
use super::trail::{Trail, NOBODY};
use super::Next;
use crate::record::{Kind, Recording, Shown};
use crate::space::Seen;
use crate::two_ends::{GOAL, START};

impl<L: Layers> Search<L> {
    /// A picture shows the route whether it was asked for or not.
    pub(super) fn begin_recording(&mut self) {
        self.recording.begin(if L::HAS_COSTS { Kind::Costs } else { Kind::Steps });
        if self.recording.is_on() && self.trail.is_none() {
            self.trail = Some(Trail { is_for_a_picture: true, ..Trail::default() });
        }
    }

    pub(super) fn record_layer(&mut self) {
        if !self.recording.is_on() {
            return;
        }
        self.recording.move_on(0, self.earlier - self.recording.first_waiting(0));
        for (state, number) in self.layer.iter().zip(self.earlier..) {
            let parent = self.trail.as_ref().map(|trail| trail.parents[number]).filter(|&it| it != NOBODY);
            let cost = self.cost.try_into().unwrap_or(0);
            self.recording.reach(parent, cost, self.engine.seen().spot_of(state), state);
        }
        self.record_looks();
        if !self.recording.wants_parents() {
            self.trail = self.trail.take().filter(|trail| !trail.is_for_a_picture);
        }
    }

    /// Those of the latest layer.
    pub(super) fn record_looks(&mut self) {
        for (state, order) in self.layer.iter().zip(self.earlier..) {
            if self.recording.want_look_of(order) {
                self.engine.look_at(state, &mut self.recording);
            }
        }
    }

    pub(super) fn record_arrival(&mut self, at: usize, answer: L::Cost) {
        self.recording.arrive(answer.try_into().unwrap_or(0), &[self.earlier + at]);
    }
}

impl<S: Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>), B> BothEnds<S, V, F, B> {
    /// Some states of an `end` have `moved`. Only the moves from the start's end are asked for looks.
    pub(super) fn record_growth(&mut self, end: usize, moved: &[S], places: &[usize], watch: usize) {
        if self.recording.end_watch(watch, if end == START { moved.len() } else { 0 }) {
            record_looks(&mut self.forwards, moved, START, &mut self.recording);
            record_looks(&mut self.forwards, &self.ends[GOAL].layer, GOAL, &mut self.recording);
        }
        self.record_layer(end, moved.len(), places);
    }

    /// Each state of the end's new layer has its parent at one of the `places` in the layer that `moved`.
    pub(super) fn record_layer(&mut self, end: usize, moved: usize, places: &[usize]) {
        let first_parent = self.recording.move_on(end, moved);
        self.recording.begin_layer(end);
        let End { seen, layer, steps, .. } = &self.ends[end];
        for (at, state) in layer.iter().enumerate() {
            let parent = places.get(at).map(|place| first_parent + place);
            self.recording.reach(parent, *steps, seen.spot_of(state), state);
        }
        record_looks(&mut self.forwards, layer, end, &mut self.recording);
    }

    /// The ends have met in a state that is in both their latest layers.
    pub(super) fn record_meeting(&mut self, steps: usize) {
        let [start, goal] = &self.ends;
        let mut states = Vec::new();
        if let Some(at) = start.layer.iter().position(|state| goal.seen.contains(state)) {
            let key = start.seen.key(&start.layer[at]);
            let twins: Vec<_> =
                (0..goal.layer.len()).filter(|&at| start.seen.key(&goal.layer[at]) == key).collect();
            // Two states may share a key. Then the route is not known.
            if let [twin] = twins[..] {
                states =
                    vec![self.recording.first_waiting(START) + at, self.recording.first_waiting(GOAL) + twin];
            }
        }
        self.recording.arrive(steps as u64, &states);
    }
}

/// Those of the latest `layer` of an `end`.
fn record_looks<S>(
    moves: &mut impl FnMut(&S, &mut Next<S>),
    layer: &[S],
    end: usize,
    recording: &mut Recording,
) {
    for (state, order) in layer.iter().zip(recording.first_waiting(end)..) {
        if recording.want_look_of(order) {
            Next::look_at(moves, state, recording);
        }
    }
}
