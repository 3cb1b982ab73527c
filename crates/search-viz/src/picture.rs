//! What a picture shows, whichever way it is drawn.

use itertools::{Itertools, iproduct};

use crate::play::{Outcome, Play};
use crate::position::Position;
use crate::trace::{Place, Sides};

#[derive(Default)]
pub struct Picture {
    /// There is at least one.
    pub(crate) scenes: Vec<Scene>,
    /// The scene that the stills, the tree and the charts are of.
    pub(crate) main: usize,
    /// The boards of the start and of the answer, each with its name.
    pub(crate) stills: Vec<(String, Position)>,
    pub(crate) tree: Option<Tree>,
    pub(crate) charts: Vec<Chart>,
    /// What was left out and why, and the case's other searches.
    pub(crate) notes: Vec<String>,
}

impl Picture {
    /// How to read its grids: the sentences of all their keys, each once.
    pub(crate) fn key(&self, key_of: impl Fn(&Board) -> &String) -> Option<String> {
        let boards =
            self.scenes.iter().filter(|scene| self.scenes.len() == 1 || scene.play.summary.is_some());
        let sentences =
            boards.flat_map(|scene| &scene.board).flat_map(|board| key_of(board).split_inclusive(". "));
        Some(sentences.map(str::trim).unique().join(" ")).filter(|key| !key.is_empty())
    }
}

/// One search.
pub struct Scene {
    pub caption: String,
    pub board: Option<Board>,
    pub play: Play,
}

/// The cells of a box, which need not begin at row and column 0.
#[derive(Clone, Copy)]
pub struct Extent {
    pub first: Place,
    pub sides: Sides,
}

impl Extent {
    pub fn of(sides: Sides) -> Extent {
        Extent { first: [0; 3], sides }
    }

    /// The least that holds all the `places`.
    pub fn around(places: &[Place]) -> Option<Extent> {
        let mut extent = Extent::of([0; 3]);
        for axis in 0..3 {
            let (least, most) = places.iter().map(|place| place[axis]).minmax().into_option()?;
            (extent.first[axis], extent.sides[axis]) = (least, most.abs_diff(least).saturating_add(1));
        }
        Some(extent)
    }

    pub fn last(self) -> Place {
        [0, 1, 2].map(|axis| self.first[axis] + (self.sides[axis] as isize - 1))
    }

    /// Row after row.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let along = |axis: usize| self.first[axis]..=self.last()[axis];
        iproduct!(along(0), along(1), along(2)).map(Place::from)
    }

    /// How far `place` is from the first along each axis, if it is inside.
    pub fn offsets(self, place: Place) -> Option<Sides> {
        let offsets = [0, 1, 2].map(|axis| place[axis].wrapping_sub(self.first[axis]) as usize);
        (0..3).all(|axis| offsets[axis] < self.sides[axis]).then_some(offsets)
    }

    pub fn number_of(self, place: Place) -> Option<usize> {
        let [layer, row, column] = self.offsets(place)?;
        Some((layer * self.sides[1] + row) * self.sides[2] + column)
    }
}

pub struct Board {
    pub extent: Extent,
    /// Row after row.
    pub squares: Vec<Square>,
    /// The cell of each state on the marked way.
    pub route: Vec<Place>,
    pub is_the_answer: bool,
    pub moves: Moves,
    /// The route in words, if it jumps or comes to a cell twice.
    pub listing: Option<String>,
    /// Whether the squares show their numbers.
    pub is_numbered: bool,
    pub terminal_key: String,
    pub vector_key: String,
}

/// How the route gets from one of its cells to the next.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
pub enum Moves {
    /// By a step to a cell that touches it. Any other move is a jump.
    StepsOrJumps,
    /// By a knight's move. The squares' numbers tell the order.
    Tour,
    /// Through all the cells between them.
    Straight,
}

impl Board {
    pub fn square(&self, place: Place) -> Option<&Square> {
        Some(&self.squares[self.extent.number_of(place)?])
    }

    pub fn has_layers(&self) -> bool {
        self.extent.sides[0] > 1
    }

    pub fn is_a_jump(&self, from: Place, to: Place) -> bool {
        self.moves == Moves::StepsOrJumps
            && (from[0] != to[0] || from[1].abs_diff(to[1]) > 1 || from[2].abs_diff(to[2]) > 1)
    }

    pub fn has_a_jump(&self) -> bool {
        self.route.iter().tuple_windows().any(|(&from, &to)| self.is_a_jump(from, to))
    }
}

#[derive(Clone, Default)]
pub struct Square {
    pub fill: Fill,
    /// Stands for the square in a terminal, if nothing else does.
    pub glyph: char,
    pub number: Option<u64>,
    /// A letter that must stand out.
    pub mark: Option<char>,
    /// What the input has here, if that is not the plain floor.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fill {
    Wall,
    #[default]
    Floor,
    /// Beyond the grid.
    Outside,
    /// From 0, the palest, to 1.
    Shade(f64),
    /// The component with this number.
    Group(u64),
}

/// The top of a search's tree.
pub struct Tree {
    pub caption: String,
    pub roots: Vec<Twig>,
    /// What the signs after the labels mean.
    pub signs: Vec<String>,
    /// What the marked way is. It is empty if none is marked.
    pub way_name: &'static str,
    /// The label of each of its states, and their boards if those are few and small.
    pub way: Vec<String>,
    pub way_boards: Vec<Position>,
}

pub struct Twig {
    pub label: String,
    /// A sign, or the number of states below it.
    pub remark: String,
    pub look: Look,
    pub children: Vec<Twig>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    OnTheWay,
    Goal,
    /// Nothing came of it.
    End,
    /// It stands for the children that are not drawn.
    More,
}

impl Look {
    pub fn of(outcome: Outcome) -> Look {
        match outcome {
            Outcome::Goal | Outcome::Best | Outcome::Meeting => Look::Goal,
            Outcome::DeadEnd
            | Outcome::Failed
            | Outcome::NoBetter
            | Outcome::Last
            | Outcome::Dropped
            | Outcome::Known => Look::End,
            Outcome::Open | Outcome::Finished | Outcome::Cut => Look::Plain,
        }
    }
}

pub struct Chart {
    pub caption: String,
    pub bars: Vec<(String, u64)>,
}

impl Chart {
    /// Each bar's name, count, and share of the longest.
    pub fn shares(&self) -> impl Iterator<Item = (&str, u64, f64)> {
        let most = self.bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
        self.bars.iter().map(move |(name, count)| (name.as_str(), *count, *count as f64 / most as f64))
    }
}
