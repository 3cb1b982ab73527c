//! Where each state of a search in layers came from.

/// The parent of a start.
pub const NOBODY: usize = usize::max_value();

/// States are counted here in the order in which they are reached.
#[derive(Default)]
pub struct Trail {
    /// The first state of the latest layer.
    pub(super) layer_start: usize,
    /// For each state, the one before it.
    pub(super) parents: Vec<usize>,
    /// Whether the search itself has no use for it.
    #[cfg(feature = "trace")]
    pub(super) is_for_a_picture: bool,
}

impl Trail {
    /// Adds states that follow the one `at` a place in the latest layer.
    pub(super) fn add_children(&mut self, at: usize, count: usize) {
        self.parents.resize(self.parents.len() + count, self.layer_start + at);
    }

    /// Where in the latest layer the parents of the last `count` states are.
    #[cfg(feature = "trace")]
    pub(super) fn places_of_parents(&self, count: usize) -> Vec<usize> {
        self.parents[self.parents.len() - count..].iter().map(|parent| parent - self.layer_start).collect()
    }

    /// Those of all the `states` that lead from a start to the one with the number `last`.
    pub(super) fn route<S: Clone>(&self, states: &[S], last: usize) -> Vec<S> {
        let (mut route, mut at) = (Vec::new(), last);
        while at != NOBODY {
            route.push(states[at].clone());
            at = self.parents[at];
        }
        route.reverse();
        route
    }
}

/// The labels along a route in a labelled space, without that of the start.
pub fn labels<S, M>(route: Vec<(S, M)>) -> Vec<M> {
    route.into_iter().skip(1).map(|(_, label)| label).collect()
}
