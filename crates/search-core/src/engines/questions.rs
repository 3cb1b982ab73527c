//! What can be asked of a [`Search`].

use super::layers::{Layers, Search};
use super::trail::{labels, Trail};
use super::Tree;
use crate::grids::Matrix;
use crate::space::{are_one, Numbered, Seen};

/// Each question has the constraints and the cost of the call that made the search.
impl<L: Layers> Search<L> {
    /// The least cost of reaching `goal`, or `None` if it cannot be reached. The label of a goal does not count.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// let doubling = || fewest_steps(1..100, 1, |&n, next| next.push(2 * n));
    /// assert_eq!((doubling().to(8), doubling().to(9)), (Some(3), None));
    /// ```
    pub fn to(mut self, goal: L::State) -> Option<L::Cost>
    where
        L::State: PartialEq,
    {
        self.find(|state, seen| are_one(seen, state, &goal), |_| {}).map(|_| self.cost)
    }

    /// The least cost of reaching a state that `is_goal` accepts.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// assert_eq!(fewest_steps(1..100, 1, |&n, next| next.push(2 * n)).to_any(|&n| n > 9), Some(4));
    /// ```
    pub fn to_any(mut self, mut is_goal: impl FnMut(&L::State) -> bool) -> Option<L::Cost> {
        self.find(|state, _| is_goal(state), |_| {}).map(|_| self.cost)
    }

    /// Like [`Search::to_any`], where `surcharge` gives a goal's further cost, and `None` for any
    /// other state. Returns the least sum of both.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// // Double for a while, and then walk to 19.
    /// let doubling = fewest_steps(1..=19, 1, |&n, next| next.push(2 * n));
    /// assert_eq!(doubling.to_best(|&n| Some(19 - n)), Some(4 + 3));
    /// ```
    pub fn to_best(mut self, mut surcharge: impl FnMut(&L::State) -> Option<L::Cost>) -> Option<L::Cost> {
        self.begin();
        let mut best = None;
        while !self.layer.is_empty() {
            for at in 0..self.layer.len() {
                if let Some(sum) = surcharge(&self.layer[at]).map(|surcharge| self.cost + surcharge) {
                    if best.map_or(true, |best| sum < best) {
                        best = Some(sum);
                        self.arrive(at, sum);
                    }
                }
            }
            // No later state can do better than this layer promises.
            if best.map_or(false, |best| best <= self.cost + self.engine.estimate()) {
                break;
            }
            self.advance();
        }
        promise!(self.check_answer(best, |state, _| surcharge(state)));
        best
    }

    /// A best route to `goal`, with both its ends. It keeps every state that it reaches.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// assert_eq!(fewest_steps(1..100, 1, |&n, next| next.push(2 * n)).route_to(4).unwrap(), [1, 2, 4]);
    /// ```
    pub fn route_to(self, goal: L::State) -> Option<Vec<L::State>>
    where
        L::State: PartialEq,
    {
        self.route(|state, seen| are_one(seen, state, &goal))
    }

    /// A best route to a state that `is_goal` accepts. It keeps every state that it reaches.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// let doubling = fewest_steps(1..100, 1, |&n, next| next.push(2 * n));
    /// assert_eq!(doubling.route_to_any(|&n| n > 2).unwrap(), [1, 2, 4]);
    /// ```
    pub fn route_to_any(self, mut is_goal: impl FnMut(&L::State) -> bool) -> Option<Vec<L::State>> {
        self.route(|state, _| is_goal(state))
    }

    /// The labels along a best route in a [`Labelled`](crate::space::Labelled) space, without
    /// that of the start.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// let search = fewest_steps(Labelled(0..=10), (1, "start"), |&(n, _), next| {
    ///     next.push((n + 1, "add"));
    ///     next.push((n * 3, "triple"));
    /// });
    /// assert_eq!(search.moves_to_any(|&n| n == 10).unwrap(), ["triple", "triple", "add"]);
    /// ```
    pub fn moves_to_any<S: Clone, M: Clone>(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<Vec<M>>
    where
        L: Layers<State = (S, M)>,
        L::Seen: Seen<(S, M)>,
    {
        self.route_to_any(|(state, _)| is_goal(state)).map(labels)
    }

    /// Every state that can be reached with its cost, the cheapest first. In a guided search, that order counts
    /// the estimate too, hopeless states are left out, and a state comes again if a cheaper way to it turns up.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// let doubling = fewest_steps(1..5, 1, |&n, next| next.push(2 * n));
    /// assert_eq!(doubling.reached().collect::<Vec<_>>(), [(1, 0), (2, 1), (4, 2)]);
    /// ```
    pub fn reached(mut self) -> Reached<L> {
        self.begin();
        Reached { search: self, shown: 0 }
    }

    /// How many states can be reached, the starts included.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// assert_eq!(fewest_steps(1..100, 1, |&n, next| next.push(2 * n)).count(), 7);
    /// ```
    pub fn count(self) -> usize {
        self.everything().count()
    }

    /// The least cost of every state of `space`.
    ///
    /// ```
    /// # use search_core::prelude::*;
    /// let steps = fewest_steps(1..5, 1, |&n, next| next.push(2 * n)).distances(1..5);
    /// assert_eq!((steps[3], steps[4]), (None, Some(2)));
    /// ```
    pub fn distances<N: Numbered<State = L::State>>(self, space: N) -> Matrix<Option<L::Cost>, N> {
        let mut distances = Matrix::filled(space, None);
        for (state, cost) in self.everything() {
            if let Some(distance) = distances.get_mut(state) {
                *distance = Some(cost);
            }
        }
        distances
    }

    /// Searches everything once, and keeps a best route to each state. See [`Tree`].
    pub fn tree(mut self) -> Tree<L::State, L::Cost, L::Seen> {
        self.trail = Some(Trail::default());
        let mut reached = self.everything();
        let (states, costs) = reached.by_ref().unzip();
        let Search { engine, trail, .. } = reached.search;
        Tree::new(states, costs, trail.unwrap_or_default(), engine.into_seen())
    }

    fn everything(mut self) -> Reached<L> {
        self.engine.want_all();
        self.reached()
    }

    fn route(mut self, is_goal: impl FnMut(&L::State, &L::Seen) -> bool) -> Option<Vec<L::State>> {
        self.trail = Some(Trail::default());
        let mut states = Vec::new();
        let at = self.find(is_goal, |layer| states.extend_from_slice(layer))?;
        Some(self.trail?.route(&states, self.earlier + at))
    }

    /// Stops at the layer of the first goal, and gives its place there. `visit` sees each layer up to that one.
    #[inline]
    fn find(
        &mut self,
        mut is_goal: impl FnMut(&L::State, &L::Seen) -> bool,
        mut visit: impl FnMut(&[L::State]),
    ) -> Option<usize> {
        self.begin();
        let mut goal = None;
        while !self.layer.is_empty() {
            visit(&self.layer);
            goal = self.layer.iter().position(|state| is_goal(state, self.engine.seen()));
            if let Some(at) = goal {
                self.arrive(at, self.cost);
                break;
            }
            self.advance();
        }
        promise!(self.check_answer(goal.map(|_| self.cost), |state, seen| Some(L::Cost::default())
            .filter(|_| is_goal(state, seen))));
        goal
    }

    /// Takes the state `at` a place in the latest layer as the best goal so far.
    #[inline]
    fn arrive(&mut self, _at: usize, answer: L::Cost) {
        assert!(
            answer >= self.cost + self.engine.estimate(),
            "the estimate at a goal must be 0, and no cost may overflow"
        );
        record!(self.record_arrival(_at, answer));
    }
}

/// The iterator that [`Search::reached`] gives.
pub struct Reached<L: Layers> {
    search: Search<L>,
    /// How many states of the latest layer have been given out.
    shown: usize,
}

impl<L: Layers> Iterator for Reached<L> {
    type Item = (L::State, L::Cost);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.shown == self.search.layer.len() && self.shown > 0 {
            self.search.advance();
            self.shown = 0;
            promise!(if self.search.layer.is_empty() {
                self.search.check_all_seen()
            });
        }
        let state = self.search.layer.get(self.shown)?.clone();
        self.shown += 1;
        Some((state, self.search.cost))
    }
}
