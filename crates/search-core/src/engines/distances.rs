//! Search once, ask often: the steps to every state, in a byte each, to serve as an estimate.

use crate::space::Numbered;

/// What a table says of a state that is further than this, or out of reach.
const FAR: usize = 255;

/// A growing table adds this many states at a time.
const GROWTH: usize = 32;

/// Reaching a state takes about as long as this many look-ups, so both searches get equal time.
const MISSES_A_STATE: usize = 8;

/// The fewest steps from a search's starts to each state, in a byte a state.
///
/// Search a simpler puzzle backwards from its goal, and its distances are an estimate for
/// [`deepening`](super::deepening) on the real one.
#[cfg_attr(doc, doc(alias = "pattern database"))]
pub struct Distances<N> {
    space: N,
    /// `FAR` less the steps, so that a new table is all zeros, which cost nothing until they are used.
    nearness: Vec<u8>,
}

impl<N: Numbered> Distances<N> {
    /// A table of states with their steps, as [`reached`](super::Search::reached) gives them. A state
    /// that comes several times keeps its fewest. So the table's states may say less than the search's,
    /// or be a hash of them, and it still never says too much.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let board = Size::new(8, 8);
    /// let knight = fewest_steps(board, Cell::new(0, 0), |&cell, next| {
    ///     next.extend(board.around(cell, &KNIGHT_MOVES));
    /// });
    /// let to_row = Distances::of(0..8, knight.reached().map(|(cell, steps)| (cell.row, steps)));
    /// assert_eq!(to_row.at_least(&7), 4);
    /// ```
    ///
    /// # Panics
    ///
    /// If a state lies outside `space`, or the space is too large to number.
    ///
    /// # Cost
    ///
    /// The whole search, and a byte for each state of `space`.
    pub fn of(space: N, reached: impl IntoIterator<Item = (N::State, usize)>) -> Self {
        let count = crate::space::checked_count(space.state_count());
        let mut table = Distances { space, nearness: vec![0; count] };
        for (state, steps) in reached {
            table.add(&state, steps);
        }
        table
    }

    /// The steps to `state`. It is 255 for any that is further, is out of reach or lies outside.
    #[inline]
    pub fn at_least(&self, state: &N::State) -> usize {
        let nearness = self.space.number_of(state).and_then(|number| self.nearness.get(number));
        nearness.map_or(FAR, |&nearness| FAR - usize::from(nearness))
    }

    #[inline]
    fn add(&mut self, state: &N::State, steps: usize) {
        let number = self.space.number_of(state).expect("a table's space must hold all of its states");
        self.nearness[number] = self.nearness[number].max(FAR.saturating_sub(steps) as u8);
    }
}

/// [`Distances`] that start empty, and search on only while they are asked about states that they
/// have not reached. So an easy input pays little for them, and a hard one gets all that it needs.
#[cfg_attr(doc, doc(alias = "perimeter"))]
pub struct GrowingDistances<N, I> {
    known: Distances<N>,
    rest: I,
    /// No state that is still unknown is nearer than this.
    edge: usize,
    misses: usize,
}

impl<N: Numbered, I: Iterator<Item = (N::State, usize)>> GrowingDistances<N, I> {
    /// Like [`Distances::of`], but `reached` is taken only as far as it is needed.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// // Backwards from 100, by the reverses of adding 1 and of doubling.
    /// let backwards = fewest_steps(1..=100, 100, |&n, next| {
    ///     next.push(n - 1);
    ///     if n % 2 == 0 {
    ///         next.push(n / 2);
    ///     }
    /// });
    /// let mut table = GrowingDistances::of(1..=100, backwards.reached());
    /// let search = deepening(1, |n| table.at_least(n), |&n, go| {
    ///     go.to(n + 1)?;
    ///     go.to(n * 2)
    /// });
    /// assert_eq!(search.to_any(|&n| n == 100), Some(8));
    /// ```
    ///
    /// # Panics
    ///
    /// As [`Distances::of`] does, and if `reached` does not give the nearest states first.
    ///
    /// # Cost
    ///
    /// A byte for each state of `space`. The search reaches one more state for every few questions
    /// that the table is too small for.
    pub fn of(space: N, reached: I) -> Self {
        GrowingDistances { known: Distances::of(space, None), rest: reached, edge: 0, misses: 0 }
    }

    /// The steps to `state` if the table has reached it, and otherwise a number that is not more.
    #[inline]
    pub fn at_least(&mut self, state: &N::State) -> usize {
        if self.misses == GROWTH * MISSES_A_STATE {
            self.grow();
        }
        let steps = self.known.at_least(state);
        self.misses += usize::from(steps > self.edge);
        steps.min(self.edge)
    }

    #[cold]
    fn grow(&mut self) {
        self.misses = 0;
        let mut last = FAR;
        for (state, steps) in self.rest.by_ref().take(GROWTH) {
            last = steps.min(FAR);
            assert!(last >= self.edge, "a growing table needs the nearest states first");
            self.known.add(&state, steps);
            self.edge = last;
        }
        // If nothing was left to add, every other state is out of reach.
        self.edge = last;
    }
}
