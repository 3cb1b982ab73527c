//! A grid of open cells and walls, and the textbook searches on it.

use std::collections::VecDeque;
use std::mem::take;

use crate::grid::Grid;
pub use crate::grid::{DIRECTIONS, Place};
use crate::search::fewest_steps;

/// A grid that holds `true` for an open cell.
pub type Floor = Grid<bool>;

impl Floor {
    /// The places that four-way steps reach from `start`, the nearest first.
    pub fn region(&self, start: Place) -> Vec<Place> {
        let (mut unseen, mut region) = (self.clone(), Vec::new());
        let mut todo = VecDeque::from([start]);
        while let Some(place) = todo.pop_front() {
            if take(&mut unseen[place]) {
                region.push(place);
                todo.extend(self.around(place));
            }
        }
        region
    }

    /// The fewest four-way steps between two open cells.
    pub fn distance(&self, from: Place, to: Place) -> Option<usize> {
        let mut unseen = self.clone();
        fewest_steps(from, |place| take(&mut unseen[place]), |place| self.around(place), |place| place == to)
    }

    pub fn draw(&self, open: char, wall: char) -> String {
        self.map(|is_open| if is_open { open } else { wall }).to_string()
    }
}
