//! What one general search has done, written out when it ends. Every state is counted, and few are kept.

use std::collections::{BTreeMap, BTreeSet};

use super::log::{self, listed, Coordinates, Sides};
use super::node::{Fate, Node, FATES};
use super::text::label_of;
use super::{Shown, Spot};

/// So many of the first states are written, to be played one by one. Rounds share twice as many.
pub(super) const MOST_STEPS: u64 = 100_000;
/// They are fewer if their looks take so many bytes.
const MOST_LOOK_BYTES: usize = 20 << 20;
/// No more states are ever kept.
pub(super) const MOST_KEPT: usize = 1_000_000;
/// The top of a tree is as many whole levels as have so many states together.
pub(super) const TOP: u64 = 500;

/// How a search goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Steps,
    Costs,
    BothEnds,
    Components,
    DepthFirst,
}

/// It is off until [`Recording::begin`]. Its other calls are in `depth_first`, `in_layers` and `looks`.
#[derive(Default)]
pub struct Recording(pub(super) Option<Box<Search>>);

impl Recording {
    pub(crate) fn begin(&mut self, kind: Kind) {
        if self.0.is_none() {
            self.0 = log::begin_search().map(|number| Box::new(Search::new(kind, number)));
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn if_on<T>(&mut self, action: impl FnOnce(&mut Search) -> T) -> Option<T> {
        self.0.as_mut().map(|search| action(search))
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if let Some(search) = &mut self.0 {
            if search.kind == Kind::DepthFirst {
                search.end_depth_first();
            } else {
                search.end_layers();
            }
            log::end_search(search.has_looks, || search.lines());
        }
    }
}

/// The states from the start to the latest.
pub(super) struct Branch {
    pub steps: Vec<Step>,
    /// The top has the levels above this depth, and so many states.
    pub below_top: usize,
    pub in_top: u64,
    /// How many states have been goals, or may lead to one unseen.
    pub successes: u64,
    /// Whether the state that comes next is not searched.
    pub is_next_only_drawn: bool,
}

pub(super) struct Step {
    pub order: u64,
    pub children: u64,
    pub successes_before: u64,
    pub fate: Fate,
    pub cell: Option<Coordinates>,
    /// Its place among the kept states.
    pub kept: Option<usize>,
}

pub(super) struct Search {
    pub kind: Kind,
    number: usize,
    state_type: &'static str,
    /// The limit and the states of each round.
    pub rounds: Vec<[u64; 2]>,
    pub states: u64,
    /// By their fate.
    pub counts: [u64; FATES],
    /// Of the latest round.
    pub at_depth: Vec<u64>,
    pub nodes: Vec<Node>,
    /// How many states have been played, and the order of the first that will not be.
    pub played: u64,
    pub end_of_play: u64,
    pub on_the_way: BTreeSet<u64>,
    /// Whether it would have been told of a goal.
    pub knows_goals: bool,
    pub is_a_game: bool,
    pub answer: Option<u64>,
    /// Why the way is marked, as one of `search-viz`'s endings.
    pub ending: &'static str,
    /// The kept states at which the marked way ends. It has two if it was found from both ends.
    pub tips: Vec<usize>,
    pub branch: Branch,
    /// For each end of a search in layers, the first state that has not moved.
    pub waiting: [usize; 2],
    sides: Option<Sides>,
    /// The number of each cell, from the first state on it. It is `None` if they are too many to draw.
    pub cells: Option<BTreeMap<Coordinates, u64>>,
    /// The number of the grid that its cells are of.
    pub grid: Option<usize>,
    /// The kept state whose look is wanted now.
    pub unlabelled: Option<usize>,
    pub has_looks: bool,
    pub only_looks: bool,
    pub is_in_a_look: bool,
    pub look_bytes: usize,
    /// Which look of the call is no longer asked for.
    pub too_long_a_look: Option<usize>,
}

impl Search {
    fn new(kind: Kind, number: usize) -> Search {
        let hints = log::hints_about(number);
        Search {
            kind,
            number,
            state_type: "",
            rounds: Vec::new(),
            states: 0,
            counts: [0; FATES],
            at_depth: Vec::new(),
            nodes: Vec::new(),
            played: 0,
            end_of_play: MOST_STEPS,
            on_the_way: hints.iter().filter_map(|order| order.parse().ok()).collect(),
            knows_goals: false,
            is_a_game: false,
            answer: None,
            ending: "Stopped",
            tips: Vec::new(),
            branch: Branch {
                steps: Vec::new(),
                below_top: TOP as usize,
                in_top: 0,
                successes: 0,
                is_next_only_drawn: false,
            },
            waiting: [0; 2],
            sides: None,
            cells: Some(BTreeMap::new()),
            grid: None,
            unlabelled: None,
            has_looks: hints.iter().any(|hint| hint == "try"),
            only_looks: false,
            is_in_a_look: false,
            look_bytes: 0,
            too_long_a_look: None,
        }
    }

    /// Counts a new state. Returns whether it is played.
    #[inline]
    pub fn count(&mut self) -> bool {
        let is_played = self.states < self.end_of_play && self.look_bytes < MOST_LOOK_BYTES;
        self.played += u64::from(is_played);
        self.states += 1;
        is_played
    }

    #[inline]
    pub fn count_at(&mut self, depth: usize) {
        if self.at_depth.len() <= depth {
            self.at_depth.resize(depth + 1, 0);
        }
        self.at_depth[depth] += 1;
    }

    pub fn label<S: Shown>(&mut self, at: usize, state: &S) {
        self.state_type = std::any::type_name::<S>();
        self.nodes[at].label = label_of(state);
        self.unlabelled = Some(at);
    }

    /// Without a `number`, cells are numbered in the order of their first states.
    pub fn number_cell(&mut self, spot: Spot, number: Option<u64>) {
        self.sides = self.sides.or(spot.sides);
        if let Some(cells) = &mut self.cells {
            let number = number.unwrap_or(cells.len() as u64);
            cells.entry(spot.cell).or_insert(number);
            if cells.len() > MOST_KEPT || !self.sides.map_or(true, log::is_drawable) {
                self.cells = None;
            }
        }
    }

    /// One line about the search, and one with its kept states, which is read only if they are drawn.
    fn lines(&self) -> String {
        let cells: Vec<_> = self.cells.iter().flatten().collect();
        let (places, numbers): (Vec<Coordinates>, Vec<u64>) = cells.into_iter().unzip();
        let depths = self.tips.iter().map(|&tip| self.nodes[tip].depth);
        let way_length: Option<usize> = if self.tips.is_empty() { None } else { Some(depths.sum()) };
        let count = |fate: Fate| self.counts[fate as usize];
        let only_start = self.nodes.first().filter(|start| start.below + 1 == self.states);
        let summary = log::event(
            "Search",
            &[
                ("number", &self.number),
                ("kind", &format!("{:?}", self.kind)),
                ("state_type", &self.state_type),
                ("rounds", &self.rounds),
                ("states", &self.states),
                ("played", &self.played),
                ("at_depth", &self.at_depth),
                ("is_all_linked", &(self.kind == Kind::DepthFirst || self.states <= MOST_KEPT as u64)),
                ("knows_goals", &self.knows_goals),
                ("is_a_game", &self.is_a_game),
                ("goals", &(count(Fate::Goal) + count(Fate::Best))),
                ("dropped", &count(Fate::Dropped)),
                ("known", &count(Fate::Known)),
                ("cut", &count(Fate::Cut)),
                ("answer", &listed(self.answer)),
                ("value", &only_start.map_or(&[][..], |start| start.value.as_bytes())),
                ("way_length", &listed(way_length)),
                ("ending", &self.ending),
                ("has_run_out", &self.nodes.first().map_or(true, |start| start.has_moved)),
                ("tips", &self.tips),
                ("sides", &listed(self.sides)),
                ("has_too_many_cells", &self.cells.is_none()),
                ("places", &places),
                ("numbers", &numbers),
                ("grid", &listed(self.grid)),
                ("has_looks", &self.has_looks),
                ("has_too_long_a_look", &self.too_long_a_look.is_some()),
            ],
        );
        let nodes: Vec<String> = self.nodes.iter().map(Node::json).collect();
        format!("{}[{}]\n", summary, nodes.join(","))
    }
}
