//! What a program wrote under `search-core`'s feature `trace`.

use anyhow::{Result, bail, ensure};
use search_core::grid::{Cell, Grid, Matrix, Size, Size3};
use serde::Deserialize;

/// The layer, row and column of a cell.
pub type Place = [isize; 3];

/// The numbers of layers, rows and columns.
#[derive(Clone, Copy, Deserialize, PartialEq)]
pub struct Sides([usize; 3]);

impl Sides {
    pub fn flat(self) -> Size {
        Size::new(self.0[1], self.0[2])
    }

    pub fn solid(self) -> Size3 {
        Size3::new(self.0[0], self.0[1], self.0[2])
    }

    pub fn grid(self, open: &[bool]) -> Grid {
        Grid::from_fn(self.flat(), |cell| open[self.flat().index_of(cell)])
    }
}

pub fn cell([_, row, column]: Place) -> Cell {
    Cell::new(row, column)
}

#[derive(Deserialize)]
pub enum Event {
    EarlierCase {},
    NoCells {},
    TooLarge {
        sides: Sides,
        longest: usize,
    },
    Grid {
        sides: Sides,
        texts: Vec<Vec<u8>>,
    },
    Walls {
        walls: Vec<bool>,
    },
    #[serde(untagged)]
    Search(Search),
}

#[derive(Deserialize)]
pub enum Search {
    Connects {
        sides: Sides,
        open: Vec<bool>,
        ends: [Place; 2],
    },
    Region {
        sides: Sides,
        open: Vec<bool>,
        start: Place,
        reached: Vec<bool>,
    },
    Link(Link),
    Count {
        sides: Sides,
        start: Place,
    },
    Tour {
        sides: Sides,
        start: Place,
    },
    #[serde(rename = "Search")]
    General(General),
}

#[derive(Deserialize)]
pub struct Link {
    pub sides: Sides,
    pub open: Vec<bool>,
    pub ends: [Place; 2],
    /// None if there is no link.
    pub corners: Vec<Place>,
}

#[derive(Deserialize)]
pub struct General {
    pub sides: Sides,
    pub kind: Kind,
    /// The cells that were reached, and the number of each.
    pub places: Vec<Place>,
    pub numbers: Vec<u64>,
    pub route: Vec<Place>,
    /// One number, if a goal was reached.
    pub answer: Vec<u64>,
    pub states: u64,
    /// Given only by the searches that are told what a wall is.
    #[serde(skip)]
    pub walls: Option<Vec<bool>>,
}

/// What the numbers of a search are.
#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum Kind {
    Steps,
    Costs,
    Order,
    Components,
}

/// It has a grid or a search, or both.
#[derive(Default)]
pub struct Case {
    /// The text of each cell.
    pub grid: Option<Matrix<String, Size3>>,
    pub searches: Vec<Search>,
    pub searched_without_cells: bool,
}

impl Case {
    /// The case that `trace` is about, which is the `number`th of its input.
    pub fn read(trace: &str, number: usize) -> Result<Case> {
        let (mut case, mut earlier, mut next_walls) = (Case::default(), 0, None);
        for line in trace.lines() {
            match serde_json::from_str(line)? {
                Event::EarlierCase {} => {
                    earlier += 1;
                    next_walls = None;
                }
                Event::NoCells {} => case.searched_without_cells = true,
                Event::TooLarge { sides: Sides(sides), longest } => {
                    let sides = if sides[0] == 1 { &sides[1..] } else { &sides };
                    bail!(
                        "{} is too large to draw: a side may be at most {longest}",
                        itertools::join(sides, "x")
                    )
                }
                Event::Grid { sides, texts } => {
                    case.grid =
                        Some(Matrix::new(sides.solid(), texts.iter().map(|text| shown(text)).collect()));
                }
                Event::Walls { walls } => next_walls = Some(walls),
                Event::Search(Search::General(search)) => {
                    case.searches.push(Search::General(General { walls: next_walls.take(), ..search }));
                }
                Event::Search(search) => case.searches.push(search),
            }
        }
        if case.grid.is_none() && case.searches.is_empty() {
            ensure!(earlier == 0, "there is no case {number}: the input has {earlier}");
            ensure!(
                !case.searched_without_cells,
                "there is nothing to draw: the states that it searches do not each stand on one cell"
            );
            bail!(
                "there is nothing to draw: on this input it reads no grid and searches none through `search-core`"
            );
        }
        Ok(case)
    }
}

/// As much of a cell's text as fits in a picture.
fn shown(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace(char::is_control, "?").chars().take(4).collect()
}
