//! What can be asked of a search that reaches its states in the order of their cost.

use crate::grid::Matrix;
use crate::record::Recording;
use crate::space::{Numbered, Spot};

/// How a [`Search`] gets from one layer of equally costly states to the next.
pub trait Layers {
    /// What is searched.
    type State: Clone;
    /// `usize` for steps, and `u64` for costs.
    type Cost: Copy + Default + Ord + std::ops::Add<Output = Self::Cost>;

    /// Fills `next`, which is empty, with the new states that follow once `layer` has moved, and
    /// returns their cost. If there is a `trail`, it learns where each came from.
    #[doc(hidden)]
    fn advance(
        &mut self,
        layer: &[Self::State],
        next: &mut Vec<Self::State>,
        trail: Option<&mut Trail>,
    ) -> Self::Cost;

    /// The cell that a state stands on, and its cost as a number.
    #[doc(hidden)]
    fn for_a_picture(&self, state: &Self::State, cost: Self::Cost) -> (Option<Spot>, u64);
}

/// States are counted here in the order in which they are reached.
pub struct Trail {
    /// The first state of the layer that moves.
    pub(super) layer_start: usize,
    /// For each state, the one before it. A start is its own.
    pub(super) parents: Vec<usize>,
}

impl Trail {
    fn new(starts: usize) -> Trail {
        Trail { layer_start: 0, parents: (0..starts).collect() }
    }

    /// The states from a start to the one that stands `at` a place in the latest layer.
    fn route(&self, at: usize) -> Vec<usize> {
        let parent = |&state: &usize| Some(self.parents[state]).filter(|&parent| parent != state);
        let mut route: Vec<_> = std::iter::successors(Some(self.layer_start + at), parent).collect();
        route.reverse();
        route
    }
}

/// A search that has not begun. It goes only as far as the question needs, and keeps only its
/// latest layer unless a route is asked for.
#[must_use = "a search does nothing until it is asked something"]
pub struct Search<L: Layers> {
    layers: L,
    layer: Vec<L::State>,
    cost: L::Cost,
    spare: Vec<L::State>,
    trail: Option<Trail>,
    #[allow(dead_code)]
    recording: Recording,
}

impl<L: Layers> Search<L> {
    pub(super) fn new(layers: L, starts: Vec<L::State>) -> Self {
        let (cost, recording) = (L::Cost::default(), Recording::default());
        Search { layers, layer: starts, cost, spare: Vec::new(), trail: None, recording }
    }

    /// The least cost of reaching `goal`, or `None` if it cannot be reached.
    pub fn to(self, goal: L::State) -> Option<L::Cost>
    where
        L::State: PartialEq,
    {
        self.to_any(|state| *state == goal)
    }

    /// The least cost of reaching a state that `is_goal` accepts.
    pub fn to_any(mut self, mut is_goal: impl FnMut(&L::State) -> bool) -> Option<L::Cost> {
        while !self.layer.is_empty() {
            if self.goal_in_layer(&mut is_goal).is_some() {
                return Some(self.cost);
            }
            self.advance();
        }
        None
    }

    /// Like [`Search::to_any`], where `surcharge` gives a goal's further cost, and `None` for any
    /// other state. Returns the least sum of both.
    pub fn to_best(mut self, mut surcharge: impl FnMut(&L::State) -> Option<L::Cost>) -> Option<L::Cost> {
        let mut best = None;
        while !self.layer.is_empty() && best.map_or(true, |best| self.cost < best) {
            for at in 0..self.layer.len() {
                let sum = surcharge(&self.layer[at]).map(|surcharge| self.cost + surcharge);
                assert!(
                    sum.map_or(true, |sum| sum >= self.cost),
                    "a cost with its surcharge must not overflow"
                );
                if let Some(sum) = sum.filter(|&sum| best.map_or(true, |best| sum < best)) {
                    best = Some(sum);
                    record!(self.record_arrival(at, sum));
                }
            }
            self.advance();
        }
        best
    }

    /// A best route to `goal`, with both its ends. It keeps every state that it reaches.
    pub fn route_to(self, goal: L::State) -> Option<Vec<L::State>>
    where
        L::State: PartialEq,
    {
        self.route_to_any(|state| *state == goal)
    }

    /// A best route to a state that `is_goal` accepts.
    pub fn route_to_any(mut self, mut is_goal: impl FnMut(&L::State) -> bool) -> Option<Vec<L::State>> {
        self.trail = Some(Trail::new(self.layer.len()));
        let mut reached = Vec::new();
        while !self.layer.is_empty() {
            reached.extend_from_slice(&self.layer);
            if let Some(at) = self.goal_in_layer(&mut is_goal) {
                return Some(self.trail?.route(at).into_iter().map(|state| reached[state].clone()).collect());
            }
            self.advance();
        }
        None
    }

    /// The labels along a best route in a [`Labelled`](crate::space::Labelled) space, without
    /// that of the start.
    ///
    /// ```
    /// use search_core::search::fewest_steps;
    /// use search_core::space::Labelled;
    ///
    /// let search = fewest_steps(Labelled(0..=10), (1, "start"), |&(n, _), next| {
    ///     next.push((n + 1, "add"));
    ///     next.push((n * 3, "triple"));
    /// });
    /// assert_eq!(search.moves_to_any(|&n| n == 10).unwrap(), ["triple", "triple", "add"]);
    /// ```
    pub fn moves_to_any<S: Clone, M: Clone>(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<Vec<M>>
    where
        L: Layers<State = (S, M)>,
    {
        let route = self.route_to_any(|(state, _)| is_goal(state))?;
        Some(route.into_iter().skip(1).map(|(_, label)| label).collect())
    }

    /// Every state that can be reached with its cost, the cheapest first.
    pub fn reached(self) -> Reached<L> {
        Reached { search: self, shown: 0 }
    }

    /// How many states can be reached, the starts included.
    pub fn count(self) -> usize {
        self.reached().count()
    }

    /// The least cost of every state of `space`.
    pub fn distances<N: Numbered<State = L::State>>(self, space: N) -> Matrix<Option<L::Cost>, N> {
        let mut distances = Matrix::filled(space, None);
        for (state, cost) in self.reached() {
            if let Some(distance) = distances.get_mut(state) {
                *distance = Some(cost);
            }
        }
        distances
    }

    #[inline]
    fn goal_in_layer(&mut self, is_goal: impl FnMut(&L::State) -> bool) -> Option<usize> {
        let at = self.layer.iter().position(is_goal)?;
        record!(self.record_arrival(at, self.cost));
        Some(at)
    }

    #[inline]
    fn advance(&mut self) {
        self.spare.clear();
        self.cost = self.layers.advance(&self.layer, &mut self.spare, self.trail.as_mut());
        if let Some(trail) = &mut self.trail {
            trail.layer_start += self.layer.len();
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
        record!(self.record_layer());
    }
}

#[cfg(feature = "trace")]
impl<L: Layers> Search<L> {
    /// A picture shows the route whether it was asked for or not.
    pub(super) fn recorded(mut self, kind: crate::record::Kind) -> Self {
        self.recording.begin(kind);
        if self.recording.is_on() {
            self.trail = Some(Trail::new(self.layer.len()));
        }
        self.record_layer();
        self
    }

    fn record_layer(&mut self) {
        if let Some(Trail { layer_start, parents }) = &self.trail {
            for (state, at) in self.layer.iter().zip(*layer_start..) {
                let (spot, cost) = self.layers.for_a_picture(state, self.cost);
                self.recording.reach(if parents[at] == at { None } else { Some(parents[at]) }, cost, spot);
            }
        }
    }

    fn record_arrival(&mut self, at: usize, cost: L::Cost) {
        let (_, answer) = self.layers.for_a_picture(&self.layer[at], cost);
        self.recording.arrive(answer, self.trail.as_ref().map(|trail| trail.layer_start + at));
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
        }
        let state = self.search.layer.get(self.shown)?.clone();
        self.shown += 1;
        Some((state, self.search.cost))
    }
}
