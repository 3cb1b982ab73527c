//! What BFS, Dijkstra's search and A* share: they reach their states in order, a layer of equal cost at a time.

use std::convert::TryInto;
use std::ops::Add;

use super::trail::Trail;
use crate::record::{Recording, Shown};
use crate::space::Seen;

pub(super) const START_OUTSIDE: &str = "the start lies outside the space";

/// How a [`Search`] gets from one layer to the next. If there is a `trail`, it learns each new state's parent.
pub trait Layers {
    /// What is searched.
    type State: Clone + Shown;
    /// `usize` for steps, and `u64` for costs.
    type Cost: Copy + Default + Ord + Add<Output = Self::Cost> + TryInto<u64>;
    /// How the states are remembered.
    type Seen: Seen<Self::State>;

    #[doc(hidden)]
    const HAS_COSTS: bool = true;
    #[doc(hidden)]
    const IS_GUIDED: bool = false;

    /// Turns `starts` into the first layer, which costs nothing.
    #[doc(hidden)]
    fn begin(&mut self, starts: &mut Vec<Self::State>, trail: Option<&mut Trail>);

    /// Makes the moves of `layer`, fills `next` with the layer that follows, and returns its cost.
    #[doc(hidden)]
    fn advance(
        &mut self,
        layer: &[Self::State],
        next: &mut Vec<Self::State>,
        trail: Option<&mut Trail>,
    ) -> Self::Cost;

    /// What the latest layer still costs at least, on the way to a goal.
    #[doc(hidden)]
    fn estimate(&self) -> Self::Cost {
        Self::Cost::default()
    }

    /// Says that there is no goal, so that every state is wanted.
    #[doc(hidden)]
    fn want_all(&mut self) {}

    /// The moves of a state that has that `cost`, with their own, for a check.
    #[doc(hidden)]
    #[cfg(debug_assertions)]
    fn moves_of(&mut self, state: &Self::State, cost: u64) -> Vec<(Self::State, u64)>;

    /// Shows the moves a state for its look alone.
    #[doc(hidden)]
    #[cfg(feature = "trace")]
    fn look_at(&mut self, state: &Self::State, recording: &mut Recording);

    #[doc(hidden)]
    fn seen(&self) -> &Self::Seen;

    #[doc(hidden)]
    fn into_seen(self) -> Self::Seen;
}

/// A search that has not begun. It goes only as far as the question needs, and keeps only its
/// latest layer unless a route is asked for.
#[must_use = "a search does nothing until it is asked something"]
pub struct Search<L: Layers> {
    pub(super) engine: L,
    pub(super) starts: Vec<L::State>,
    pub(super) layer: Vec<L::State>,
    pub(super) cost: L::Cost,
    /// How many states came before that layer.
    pub(super) earlier: usize,
    pub(super) trail: Option<Trail>,
    /// Its memory serves for the next layer.
    spare: Vec<L::State>,
    #[allow(dead_code)]
    pub(super) recording: Recording,
}

impl<L: Layers> Search<L> {
    pub(super) fn new(engine: L, starts: Vec<L::State>) -> Self {
        let (layer, spare, recording) = (Vec::new(), Vec::new(), Recording::default());
        Search { engine, starts, layer, cost: L::Cost::default(), earlier: 0, trail: None, spare, recording }
    }

    pub(super) fn begin(&mut self) {
        assert!(self.starts.iter().all(|start| self.engine.seen().key(start).is_some()), "{}", START_OUTSIDE);
        record!(self.begin_recording());
        self.layer = self.starts.clone();
        self.engine.begin(&mut self.layer, self.trail.as_mut());
        record!(self.record_layer());
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        self.spare.clear();
        record!(let watch = self.recording.begin_watch());
        self.cost = self.engine.advance(&self.layer, &mut self.spare, self.trail.as_mut());
        record!(if self.recording.end_watch(watch, self.layer.len()) {
            self.record_looks()
        });
        self.earlier += self.layer.len();
        if let Some(trail) = &mut self.trail {
            trail.layer_start = self.earlier;
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
        record!(self.record_layer());
    }
}
