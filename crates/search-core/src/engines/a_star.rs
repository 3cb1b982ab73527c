//! A*: always go on from the state with the least total f = g + h, its cost so far and the estimate of the rest.
//!
//! An estimate may fall by more than a move costs. Then a cheaper way to a state can turn up after it
//! was expanded, and it is expanded again. So each state keeps the cost of its best way so far.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cheapest::{Costs, OVERFLOW};
use super::layers::{Layers, Search};
use super::trail::{Trail, NOBODY};
use super::Next;
use crate::record::Shown;
use crate::space::{Numbering, Seen};

/// The estimate for a state that cannot reach any goal. [`guided_by`](Search::guided_by) drops such a state.
pub const HOPELESS: u64 = u64::max_value();

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>)> Search<Costs<S, V, F>> {
    /// The same search as A*, which tries first where the cost so far and the `estimate` of the rest
    /// are least together. It gives the same cost for a goal, and sees fewer states. It never asks
    /// for the moves of the goal.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let goal = Cell::new(900, 0);
    /// let search = cheapest(Hashed, Cell::new(0, 0), |&cell, next| {
    ///     next.extend(FOUR_WAYS.iter().map(|&step| (cell + step, 1)));
    /// });
    /// assert_eq!(search.guided_by(|cell| cell.distance(goal) as u64).to(goal), Some(900));
    /// ```
    ///
    /// # Constraints
    ///
    /// The estimate is never more than the cheapest way on to a goal, so it is 0 at a goal. Where there
    /// is no way, it may be [`HOPELESS`], which is trusted. A check may expand any other state cheaper than the goal.
    ///
    /// # Panics
    ///
    /// If the estimate at the goal is not 0. In a debug build, if it has hidden a cheaper way: to find
    /// that out, the search is [made once more](crate::search#promises) without it. So count moves only in a release build.
    ///
    /// # Cost
    ///
    /// A heap, some 60 bytes for each state that it meets, and 4 for each of a numbered space, up to 64 MB.
    /// Each state is expanded once, unless a move can lower the estimate by more than it costs.
    #[cfg_attr(doc, doc(alias = "astar"))]
    pub fn guided_by<E: Fn(&S) -> u64>(self, estimate: E) -> Search<AStar<S, V, F, E>> {
        let engine = AStar {
            numbering: Numbering::new(self.engine.seen),
            moves: self.engine.moves,
            estimate,
            has_a_goal: true,
            known: Vec::new(),
            ways: Vec::new(),
            todo: BinaryHeap::new(),
            successors: Next::from(Vec::new()),
            cost: 0,
            total: 0,
        };
        Search::new(engine, self.starts)
    }
}

pub struct AStar<S, V, F, E> {
    numbering: Numbering<S, V>,
    moves: F,
    estimate: E,
    has_a_goal: bool,
    /// By the number of each state.
    known: Vec<Known>,
    /// Every way that was the best to its state when it was found.
    ways: Vec<Way<S>>,
    /// Indices of `ways`, by their totals. Of equal ones the latest comes first, which leads straight on to the goal.
    todo: BinaryHeap<(Reverse<u64>, usize)>,
    successors: Next<(S, u64)>,
    /// The g and the f of the latest state.
    cost: u64,
    total: u64,
}

#[derive(Clone, Default)]
struct Known {
    best_cost: Option<u64>,
    /// Only for `is_outdone`.
    dearest_cost: u64,
}

#[derive(Clone)]
struct Way<S> {
    state: S,
    number: usize,
    cost: u64,
    parent: usize,
}

impl<S: Clone, V: Seen<S>, F, E: Fn(&S) -> u64> AStar<S, V, F, E> {
    /// Queues a way, unless it leaves the space or one as cheap is known.
    fn relax(&mut self, state: S, cost: u64, parent: usize) {
        let is_better = |known: &Known| known.best_cost.map_or(true, |best| cost < best);
        if let Some(number) = self.number_of(&state).filter(|&number| is_better(&self.known[number])) {
            self.known[number].best_cost = Some(cost);
            let rest = if self.has_a_goal { (self.estimate)(&state) } else { 0 };
            if rest != HOPELESS {
                self.todo.push((Reverse(cost.saturating_add(rest)), self.ways.len()));
                self.ways.push(Way { state, number, cost, parent });
            }
        }
    }

    /// A layer is one state: the most promising, of those whose way is still the best.
    fn take_best(&mut self, layer: &mut Vec<S>, trail: Option<&mut Trail>) {
        while let Some((Reverse(total), index)) = self.todo.pop() {
            let Way { state, number, cost, parent } = self.ways[index].clone();
            if self.known[number].best_cost == Some(cost) && (V::IS_EXACT || !self.is_outdone(&state, cost)) {
                self.cost = cost;
                self.total = total;
                layer.push(state);
                if let Some(trail) = trail {
                    trail.parents.push(parent);
                }
                return;
            }
        }
    }

    /// In a `Burdened` or `Stocked` space: whether a better state of the same place was expanded, at no more cost.
    /// The space knows the first, and each place keeps the highest such cost under the number of its worst state.
    fn is_outdone(&mut self, state: &S, cost: u64) -> bool {
        let mut worst = state.clone();
        self.numbering.seen.worsen(&mut worst);
        let place = self.number_of(&worst).unwrap_or(0);
        let is_outdone = !self.numbering.seen.insert(state) && self.known[place].dearest_cost <= cost;
        if !is_outdone {
            self.known[place].dearest_cost = self.known[place].dearest_cost.max(cost);
        }
        is_outdone
    }

    fn number_of(&mut self, state: &S) -> Option<usize> {
        let number = self.numbering.number_of(state)?;
        if number == self.known.len() {
            self.known.push(Known::default());
        }
        Some(number)
    }
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>), E: Fn(&S) -> u64> Layers
    for AStar<S, V, F, E>
{
    type State = S;
    type Cost = u64;
    type Seen = V;

    const IS_GUIDED: bool = true;

    fn begin(&mut self, starts: &mut Vec<S>, trail: Option<&mut Trail>) {
        for start in starts.drain(..) {
            self.relax(start, 0, NOBODY);
        }
        self.take_best(starts, trail);
    }

    fn advance(&mut self, layer: &[S], next: &mut Vec<S>, trail: Option<&mut Trail>) -> u64 {
        let parent = trail.as_ref().map_or(0, |trail| trail.layer_start);
        self.successors.depth = self.cost as usize;
        (self.moves)(&layer[0], &mut self.successors);
        while let Some((to, price)) = self.successors.states.pop() {
            self.relax(to, self.cost.checked_add(price).expect(OVERFLOW), parent);
        }
        self.take_best(next, trail);
        self.cost
    }

    fn estimate(&self) -> u64 {
        self.total - self.cost
    }

    fn want_all(&mut self) {
        self.has_a_goal = false;
    }

    #[cfg(debug_assertions)]
    fn moves_of(&mut self, state: &S, cost: u64) -> Vec<(S, u64)> {
        if (self.estimate)(state) == HOPELESS {
            return Vec::new();
        }
        Next::all(&mut self.moves, state, cost as usize)
    }

    #[cfg(feature = "trace")]
    fn look_at(&mut self, state: &S, recording: &mut crate::record::Recording) {
        Next::look_at(&mut self.moves, state, recording)
    }

    fn seen(&self) -> &V {
        &self.numbering.seen
    }

    fn into_seen(self) -> V {
        self.numbering.seen
    }
}
