//! A* is Dijkstra's search, in which a move also costs what it adds to the estimate.

use super::cheapest::{Costs, Guide, Unguided, OVERFLOW};
use super::{Layers, Next, Search};
use crate::record::Shown;
use crate::space::Seen;

/// So many states move after the goal is found, and four times as many in a debug build.
const PAST_THE_GOAL: usize = 16;

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<(S, u64)>)> Search<Costs<S, V, F, Unguided>> {
    /// The same search as A*, which tries first where the cost so far and the `estimate` of the rest
    /// are least together. It gives the same costs, and sees fewer states.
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
    /// The estimate is 0 at a goal, and no move lowers it by more than the move costs. The exact
    /// costs of an easier problem are always such. It does not depend on burdens or stock: to check
    /// that, it is also shown places with all burdens, or with no stock.
    ///
    /// # Panics
    ///
    /// If a state or a move that it meets breaks those.
    ///
    /// # Cost
    ///
    /// That of `cheapest`, and an estimate for each move.
    #[cfg_attr(doc, doc(alias = "astar"))]
    pub fn guided_by<E: Fn(&S) -> u64>(self, estimate: E) -> Search<Costs<S, V, F, Guided<E>>> {
        Search::new(Costs::new(self.layers.seen, self.layers.moves, Guided(estimate)), self.layer)
    }
}

pub struct Guided<E>(E);

impl<S: Clone, E: Fn(&S) -> u64> Guide<S> for Guided<E> {
    const IS_GIVEN: bool = true;

    #[inline]
    fn estimate(&self, state: &S) -> u64 {
        (self.0)(state)
    }

    #[inline]
    fn reprice<V: Seen<S>>(&self, from: &S, moves: &mut [(S, u64)], seen: &V) {
        let before = self.estimate(from);
        if !V::IS_EXACT {
            let mut worst = from.clone();
            seen.worsen(&mut worst);
            assert!(self.estimate(&worst) == before, "an estimate must not depend on burdens or stock");
        }
        for (state, cost) in moves.iter_mut().filter(|(state, _)| seen.key(state).is_some()) {
            let after = cost.checked_add(self.estimate(state)).expect(OVERFLOW);
            assert!(after >= before, "the estimate is too high: a move lowers it by more than it costs");
            *cost = after - before;
        }
    }

    /// A state with too high an estimate waits until after the goal. Its moves would show the fault.
    fn finish<L: Layers>(search: &mut L, layer: &[L::State]) {
        let mut layer = layer.to_vec();
        for _ in 0..PAST_THE_GOAL * if cfg!(debug_assertions) { 4 } else { 1 } {
            search.advance(&std::mem::take(&mut layer), &mut Vec::new(), &mut layer, None);
        }
    }
}
