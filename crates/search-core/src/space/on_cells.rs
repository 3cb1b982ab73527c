//! A space that says which cell each of its states stands on.

use super::{Hashed, Seen, Space, Spot};

/// What [`Hashed::on_cells`] gives.
#[derive(Clone, Copy)]
pub struct OnCells<P, F>(P, F);

impl Hashed {
    /// The same space, where `cell_of` tells `cargo xtask show` which cell a state stands on. Numbered
    /// spaces know that themselves. It costs nothing in other builds.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let space = Hashed.on_cells(|&(cell, _): &(Cell, u8)| cell);
    /// let search = fewest_steps(space, (Cell::new(0, 0), 0), |&(cell, n), next| next.push((cell + DOWN, n + 1)));
    /// assert_eq!(search.to((Cell::new(2, 0), 2)), Some(2));
    /// ```
    pub fn on_cells<S, C: Into<Spot>, F: Fn(&S) -> C>(self, cell_of: F) -> OnCells<Hashed, F> {
        OnCells(self, cell_of)
    }
}

impl<S, C: Into<Spot>, P: Space<S>, F: Fn(&S) -> C + Clone> Space<S> for OnCells<P, F> {
    type Seen = OnCells<P::Seen, F>;

    fn nothing_seen(&self) -> Self::Seen {
        OnCells(self.0.nothing_seen(), self.1.clone())
    }
}

impl<S, C: Into<Spot>, V: Seen<S>, F: Fn(&S) -> C> Seen<S> for OnCells<V, F> {
    #[inline]
    fn insert(&mut self, state: &S) -> bool {
        self.0.insert(state)
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.0.contains(state)
    }

    #[inline]
    fn key(&self, state: &S) -> Option<u64> {
        self.0.key(state)
    }

    fn is_same(&self, a: &S, b: &S) -> bool {
        self.0.is_same(a, b)
    }

    fn place_of(&mut self, state: &S) -> usize {
        self.0.place_of(state)
    }

    fn spot_of(&self, state: &S) -> Option<Spot> {
        Some((self.1)(state).into())
    }
}
