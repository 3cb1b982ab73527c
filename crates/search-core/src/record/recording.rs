//! What one general search has done, written out when it ends. Every state is counted, and few are kept.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::input_grid::Evidence;
use super::log::{self, Coordinates, Sides};
use super::text::quoted;
use super::Spot;

/// So many of the first states are written, to be played one by one.
pub(super) const MOST_STEPS: usize = 100_000;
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

/// It is off until [`Recording::begin`]. Its other calls are in `depth_first` and `in_layers`.
#[derive(Default)]
pub struct Recording(pub(super) Option<Box<Search>>);

impl Recording {
    pub fn begin(&mut self, kind: Kind) {
        if self.0.is_none() && log::begin_search() {
            self.0 = Some(Box::new(Search::new(kind)));
        }
    }

    pub fn is_on(&self) -> bool {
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
            log::end_search(&search.lines());
        }
        take_found();
    }
}

thread_local! {
    static HAS_FOUND: Cell<bool> = Cell::new(false);
}

/// The program has called `found`, which knows nothing of the search that it is in.
pub fn note_found() {
    HAS_FOUND.with(|has_found| has_found.set(true));
}

#[inline]
pub(super) fn take_found() -> bool {
    HAS_FOUND.with(Cell::take)
}

/// The states from the start to the latest.
pub(super) struct Branch {
    pub steps: Vec<Step>,
    /// The top has the levels above this depth, and so many states.
    pub below_top: usize,
    pub in_top: u64,
    /// The bound of a round that has entered no state yet.
    pub next_round: Option<u64>,
}

pub(super) struct Step {
    pub order: u64,
    pub children: u64,
    pub cell: Option<Coordinates>,
    /// Its place among the kept states.
    pub kept: Option<usize>,
}

/// A state that is kept.
#[derive(Default)]
pub(super) struct Node {
    /// How many states came before it.
    pub order: u64,
    /// When it was reached, by the clock of the input's grid.
    pub time: u64,
    /// A place among the kept states.
    pub parent: Option<usize>,
    pub depth: usize,
    /// Its distance, or its component.
    pub number: u64,
    pub children: u64,
    /// Its children, theirs, and so on.
    pub below: u64,
    pub has_moved: bool,
    pub is_goal: bool,
    pub cell: Option<Coordinates>,
    pub label: String,
}

pub(super) struct Search {
    pub kind: Kind,
    /// In a search with rounds, all that follows is about the latest.
    pub rounds: Vec<[u64; 2]>,
    pub states: u64,
    pub at_depth: Vec<u64>,
    pub nodes: Vec<Node>,
    pub goals: u64,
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
    cells: Option<BTreeMap<Coordinates, u64>>,
    evidence: Evidence,
}

impl Search {
    pub fn new(kind: Kind) -> Search {
        Search {
            kind,
            rounds: Vec::new(),
            states: 0,
            at_depth: Vec::new(),
            nodes: Vec::new(),
            goals: 0,
            answer: None,
            ending: "Stopped",
            tips: Vec::new(),
            branch: Branch { steps: Vec::new(), below_top: TOP as usize, in_top: 0, next_round: None },
            waiting: [0; 2],
            sides: None,
            cells: Some(BTreeMap::new()),
            evidence: Evidence::new(),
        }
    }

    #[inline]
    pub fn count_at(&mut self, depth: usize) {
        if self.at_depth.len() <= depth {
            self.at_depth.resize(depth + 1, 0);
        }
        self.at_depth[depth] += 1;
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

    /// The kept state `at` a place stands on `cell`.
    pub fn place(&mut self, at: usize, cell: Coordinates) {
        self.nodes[at].cell = Some(cell);
        if let Some(parent) = self.nodes[at].parent {
            self.evidence.note_reached(cell, self.nodes[parent].time);
        }
    }

    /// The kept state `at` a place has made its moves, or the first of them.
    pub fn note_moved(&mut self, at: usize) {
        if let Node { cell: Some(cell), parent: Some(_), time, .. } = self.nodes[at] {
            self.evidence.note_moved(cell, time);
        }
    }

    /// One line about the search, and one with its kept states, which is read only if they are drawn.
    fn lines(&self) -> String {
        let cells: Vec<_> = self.cells.iter().flatten().collect();
        let (places, numbers): (Vec<Coordinates>, Vec<u64>) = cells.into_iter().unzip();
        let depths = self.tips.iter().map(|&tip| self.nodes[tip].depth);
        let way_length: Option<usize> = if self.tips.is_empty() { None } else { Some(depths.sum()) };
        let summary = log::event(
            "Search",
            &[
                ("kind", &format!("{:?}", self.kind)),
                ("rounds", &self.rounds),
                ("states", &self.states),
                ("at_depth", &self.at_depth),
                ("steps", &self.states.min(MOST_STEPS as u64)),
                ("is_all_linked", &(self.kind == Kind::DepthFirst || self.states <= MOST_KEPT as u64)),
                ("goals", &self.goals),
                ("answer", &self.answer.iter().collect::<Vec<_>>()),
                ("way_length", &way_length.into_iter().collect::<Vec<_>>()),
                ("ending", &self.ending),
                ("tips", &self.tips),
                ("sides", &self.sides.iter().collect::<Vec<_>>()),
                ("has_too_many_cells", &self.cells.is_none()),
                ("places", &places),
                ("numbers", &numbers),
                ("is_on_the_grid", &self.evidence.is_convincing(&places)),
                ("changed", &self.evidence.changed),
            ],
        );
        let nodes: Vec<String> = self.nodes.iter().map(Node::json).collect();
        format!("{}[{}]\n", summary, nodes.join(","))
    }
}

impl Node {
    fn json(&self) -> String {
        let Node { order, parent, number, children, below, has_moved, is_goal, cell, label, .. } = self;
        let parent = parent.map_or("null".to_owned(), |parent| parent.to_string());
        let cell = cell.map_or("null".to_owned(), |cell| format!("{:?}", cell));
        let counts = format!("{},{},{},{},{}", order, parent, number, children, below);
        format!("[{},{},{},{},{}]", counts, has_moved, is_goal, cell, quoted(label))
    }
}
