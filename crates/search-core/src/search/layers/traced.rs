//! What a search in layers tells the trace.

use super::{Layers, Search, Trail};

impl<L: Layers> Search<L> {
    /// A picture shows the route whether it was asked for or not.
    pub(super) fn recorded(mut self) -> Self {
        self.trail = Some(Trail::new(self.layer.len())).filter(|_| self.recording.is_on());
        self.record_layer();
        self
    }

    pub(super) fn record_layer(&mut self) {
        let (layers, (_, cost)) = (&self.layers, L::describe(self.cost));
        for state in &self.layer {
            self.recording.reach(cost, || layers.has_seen(state));
        }
    }

    pub(super) fn record_arrival(&mut self, at: usize, cost: L::Cost) {
        if let Some(trail) = &self.trail {
            self.recording.arrive(L::describe(cost).1, &trail.route(at));
        }
    }
}
