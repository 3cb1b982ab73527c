//! What one general search has done, written out when it ends.

use std::collections::BTreeMap;

use super::log::{self, Coordinates, Sides};
use super::Spot;

/// What the numbers of a picture are.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Steps,
    Costs,
    /// The order in which a depth-first search came to the cells.
    Order,
    Components,
}

/// It is off until [`Recording::begin`].
#[derive(Default)]
pub struct Recording {
    kind: Option<Kind>,
    sides: Option<Sides>,
    /// The number of each cell, from the first state on it.
    numbers: BTreeMap<Coordinates, u64>,
    states: u64,
    /// For a search in layers: the cell and the parent of each state, in the order of reaching them.
    reached: Vec<(Option<Coordinates>, Option<usize>)>,
    route: Vec<Option<Coordinates>>,
    answer: Option<u64>,
    /// For a depth-first search: the branch that it is on.
    branch: Vec<Option<Coordinates>>,
}

impl Recording {
    pub fn begin(&mut self, kind: Kind) {
        if log::is_listening() {
            self.kind = Some(kind);
        }
    }

    pub fn is_on(&self) -> bool {
        self.kind.is_some()
    }

    /// A search in layers has reached a state. States are counted from 0 in the order of these calls.
    pub fn reach(&mut self, parent: Option<usize>, number: u64, spot: Option<Spot>) {
        if self.is_on() {
            self.states += 1;
            let cell = spot.map(|spot| self.number(spot, number));
            self.reached.push((cell, parent));
        }
    }

    /// It has an answer, at that `state` if it knows the way there.
    pub fn arrive(&mut self, answer: u64, state: Option<usize>) {
        if self.is_on() {
            let way_back = std::iter::successors(state, |&state| self.reached[state].1);
            self.route = way_back.map(|state| self.reached[state].0).collect();
            self.route.reverse();
            self.answer = Some(answer);
        }
    }

    /// A depth-first search has come to a state, so many moves from the start.
    pub fn enter(&mut self, depth: usize) {
        if self.is_on() {
            if self.branch.len() > depth.max(self.route.len()) {
                self.route = self.branch.clone();
            }
            self.states += 1;
            self.branch.truncate(depth);
            self.branch.push(None);
        }
    }

    /// The state that it entered last stands on that cell.
    pub fn stand_on(&mut self, spot: Option<Spot>) {
        if let (Some(spot), Some(last)) = (spot, self.branch.len().checked_sub(1)) {
            self.branch[last] = Some(self.number(spot, self.numbers.len() as u64));
        }
    }

    /// It has tried everything, so its longest branch says more than its last.
    pub fn run_out(&mut self) {
        if self.branch.len() <= self.route.len() {
            self.branch.clear();
        }
    }

    fn number(&mut self, spot: Spot, number: u64) -> Coordinates {
        self.sides = self.sides.or(spot.sides).or_else(log::sides_of_the_grid);
        if let Some(sides) = self.sides.filter(|&sides| !log::is_drawable(sides)) {
            log::search(sides, |_| {});
            self.kind = None;
        }
        self.numbers.entry(spot.cell).or_insert(number);
        spot.cell
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        let kind = match self.kind {
            Some(kind) => format!("{:?}", kind),
            None => return,
        };
        let furthest = |axis: usize| self.numbers.keys().map(|cell| cell[axis].max(0) as usize + 1).max();
        let sides = match (furthest(0), furthest(1), furthest(2)) {
            (Some(layers), Some(rows), Some(columns)) => self.sides.unwrap_or([layers, rows, columns]),
            _ => return log::search_without_cells(),
        };
        let route = if self.branch.is_empty() { &self.route } else { &self.branch };
        let route: Vec<_> = route.iter().flatten().collect();
        let (places, numbers): (Vec<Coordinates>, Vec<u64>) = self.numbers.iter().unzip();
        let answer: Vec<_> = self.answer.iter().collect();
        log::search(sides, |write| {
            write(
                "Search",
                &[
                    ("kind", &kind),
                    ("places", &places),
                    ("numbers", &numbers),
                    ("route", &route),
                    ("answer", &answer),
                    ("states", &self.states),
                ],
            )
        });
    }
}
