//! What one general search has done, written out when it ends.

use std::collections::BTreeMap;

use super::clues::{Clues, Watch};
use super::log::{is_drawable, is_listening, search, search_without_cells};
use super::{Place, Sides};

pub struct Recording {
    is_on: bool,
    /// What the numbers are: `Steps`, `Costs`, `Order` or `Components`.
    kind: &'static str,
    sides: Option<Sides>,
    /// The number of each cell, from the first state on it.
    numbers: BTreeMap<Place, u64>,
    /// Every state so far. A search with routes has the place of each.
    states: u64,
    places: Vec<Option<Place>>,
    route: Vec<Option<Place>>,
    answer: Option<u64>,
    /// For a depth-first search: the depth and the likely place of each state on its stack, and
    /// the branch that it is on.
    stack: Vec<(usize, Option<Place>)>,
    branch: Vec<Option<Place>>,
}

impl Recording {
    pub fn new(kind: &'static str) -> Recording {
        Recording {
            is_on: is_listening(),
            kind,
            sides: None,
            numbers: BTreeMap::new(),
            states: 0,
            places: Vec::new(),
            route: Vec::new(),
            answer: None,
            stack: vec![(0, None)],
            branch: Vec::new(),
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// The one cell that `look_up`, a look-up of a state, asks about.
    pub fn place_of(&mut self, look_up: impl FnOnce() -> bool) -> Option<Place> {
        if !self.is_on {
            return None;
        }
        let watch = Watch::start();
        look_up();
        let Clues { sides, looked_up, .. } = watch.finish();
        self.note_sides(sides);
        looked_up.first().copied().filter(|first| looked_up.iter().all(|other| other == first))
    }

    fn note_sides(&mut self, sides: Option<Sides>) {
        self.sides = self.sides.or(sides);
        if let Some(sides) = self.sides.filter(|&sides| self.is_on && !is_drawable(sides)) {
            search(sides, |_| {});
            self.is_on = false;
        }
    }

    fn number(&mut self, place: Option<Place>, number: u64) {
        self.states += 1;
        if let Some(place) = place {
            self.numbers.entry(place).or_insert(number);
        }
    }

    /// The search has reached a state, which `look_up` looks up.
    pub fn reach(&mut self, number: u64, look_up: impl FnOnce() -> bool) {
        if self.is_on {
            let place = self.place_of(look_up);
            self.number(place, number);
            self.places.push(place);
        }
    }

    /// The search has an answer, and the states of its `route` are counted as they were reached.
    pub fn arrive(&mut self, answer: u64, route: &[usize]) {
        if self.is_on {
            self.answer = Some(answer);
            self.route = route.iter().map(|&state| self.places[state]).collect();
        }
    }

    /// The search has gone along these cells, and no others.
    pub fn walk(&mut self, sides: Sides, places: impl Iterator<Item = Place>) {
        self.sides = Some(sides);
        for (place, order) in places.zip(0..) {
            self.number(Some(place), order);
            self.route.push(Some(place));
        }
    }

    /// A depth-first search has passed over the top of its stack.
    pub fn skip(&mut self) {
        self.stack.pop();
    }

    /// A depth-first search has visited the top of its stack, and pushed so many `moves`.
    pub fn visit(&mut self, place: Option<Place>, clues: Clues, moves: usize) {
        self.note_sides(clues.sides);
        if let Some((depth, likely)) = self.stack.pop().filter(|_| self.is_on) {
            let place = place.or(clues.moved_from).or(likely);
            self.number(place, self.numbers.len() as u64);
            if self.branch.len() > depth.max(self.route.len()) {
                self.route = self.branch.clone();
            }
            self.branch.truncate(depth);
            self.branch.push(place);
            self.stack
                .extend((0..moves).rev().map(|at| (depth + 1, clues.pushed.get(at).copied().flatten())));
        }
    }

    /// A depth-first search has run out, so its longest branch says more than its last.
    pub fn run_out(&mut self) {
        if self.branch.len() <= self.route.len() {
            self.branch.clear();
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if !self.is_on {
            return;
        }
        let furthest = |axis: usize| self.numbers.keys().map(|place| place[axis].max(0) as usize + 1).max();
        let sides = match (furthest(0), furthest(1), furthest(2)) {
            (Some(layers), Some(rows), Some(columns)) => self.sides.unwrap_or([layers, rows, columns]),
            _ => return search_without_cells(),
        };
        let route = if self.branch.is_empty() { &self.route } else { &self.branch };
        let route: Vec<_> = route.iter().flatten().collect();
        let (places, numbers): (Vec<Place>, Vec<u64>) = self.numbers.iter().unzip();
        let answer: Vec<_> = self.answer.iter().collect();
        search(sides, |write| {
            write(
                "Search",
                &[
                    ("kind", &self.kind),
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
