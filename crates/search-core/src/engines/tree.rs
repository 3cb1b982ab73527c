//! The best routes to all states, kept after their search.

use super::trail::{labels, Trail};
use crate::space::{are_one, Labelled, Seen};

/// What [`Search::tree`](super::Search::tree) gives: search once, and ask often. Each route is the
/// one that the search itself would have given.
///
/// ```
/// use search_core::prelude::*;
///
/// let tree = fewest_steps(1..=20, 1, |&n, next| next.extend(vec![n + 1, n * 3])).tree();
/// assert_eq!(tree.route_to(10).unwrap(), [1, 3, 9, 10]);
/// assert_eq!((tree.to(18), tree.to(21)), (Some(3), None));
/// ```
///
/// # Constraints
///
/// The search must end. A state that a `Burdened` or `Stocked` space has skipped is not in the tree.
///
/// # Cost
///
/// Each state takes its size and 32 bytes. A question takes O(log states), and the length of its route.
#[cfg_attr(doc, doc(alias = "parents"))]
pub struct Tree<S, C, V> {
    states: Vec<S>,
    costs: Vec<C>,
    trail: Trail,
    seen: V,
    /// The key of each state with its place in `states`, sorted.
    places: Vec<(u64, usize)>,
}

impl<S: Clone, C: Copy, V: Seen<S>> Tree<S, C, V> {
    pub(super) fn new(states: Vec<S>, costs: Vec<C>, trail: Trail, seen: V) -> Self {
        let mut places: Vec<_> = states.iter().map(|state| seen.key(state).unwrap_or(0)).zip(0..).collect();
        places.sort_unstable();
        Tree { states, costs, trail, seen, places }
    }

    /// The least cost of reaching `goal`, or `None` if it cannot be reached.
    pub fn to(&self, goal: S) -> Option<C>
    where
        S: PartialEq,
    {
        Some(self.costs[self.place_of(self.seen.key(&goal)?, |state| are_one(&self.seen, state, &goal))?])
    }

    /// A best route to `goal`, with both its ends.
    pub fn route_to(&self, goal: S) -> Option<Vec<S>>
    where
        S: PartialEq,
    {
        let last = self.place_of(self.seen.key(&goal)?, |state| are_one(&self.seen, state, &goal))?;
        Some(self.trail.route(&self.states, last))
    }

    fn place_of(&self, key: u64, is_it: impl Fn(&S) -> bool) -> Option<usize> {
        let first = self.places.binary_search(&(key, 0)).unwrap_or_else(|after| after);
        let alike = self.places[first..].iter().take_while(|other| other.0 == key);
        alike.map(|&(_, place)| place).find(|&place| is_it(&self.states[place]))
    }
}

impl<S: Clone + PartialEq, M: Clone, C: Copy, V: Seen<S>> Tree<(S, M), C, Labelled<V>> {
    /// The labels along a best route in a [`Labelled`] space, without that of the start.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let search = fewest_steps(Labelled(1..=20), (1, ' '), |&(n, _), next| {
    ///     next.push((n + 1, '+'));
    ///     next.push((n * 3, '*'));
    /// });
    /// assert_eq!(search.tree().moves_to(10).unwrap(), ['*', '*', '+']);
    /// ```
    pub fn moves_to(&self, goal: S) -> Option<Vec<M>> {
        let last = self.place_of(self.seen.0.key(&goal)?, |(state, _)| *state == goal)?;
        Some(labels(self.trail.route(&self.states, last)))
    }
}
