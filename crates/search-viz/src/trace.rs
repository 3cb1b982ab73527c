//! What a program wrote under `search-core`'s feature `trace`.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

/// The layer, row and column of a cell.
pub type Place = [isize; 3];
/// The numbers of layers, rows and columns.
pub type Sides = [usize; 3];

#[derive(Deserialize)]
enum Event {
    EarlierCase {},
    MoreSearches {},
    Refusal { reason: String },
    Grid { sides: Sides, texts: Vec<Vec<u8>> },
    Question(Question),
    Search(Box<Summary>),
}

/// What a quick engine was asked. The search that follows stands in for that engine.
#[derive(Deserialize)]
pub struct Question {
    pub role: Role,
    pub sides: Sides,
    pub ends: Vec<Place>,
    /// Row after row. It is empty if there are none.
    pub walls: Vec<bool>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum Role {
    Walk,
    Maze,
    Region,
    Plateaus,
    Link,
    Tour,
    FoundTour,
    Counts,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum Kind {
    Steps,
    Costs,
    /// Its first state is the start, and its second the goal.
    BothEnds,
    Components,
    DepthFirst,
}

/// How a search ended, which says what its marked way is.
#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum Ending {
    /// The way leads to a goal: the best in a search in layers, and the first in a depth-first one.
    Goal,
    /// It leads to the last state that improved the result.
    Best,
    /// The program took no more states. A depth-first search was on that way.
    Stopped,
    /// It tried everything. The way is a depth-first search's longest branch.
    RanOut,
}

#[derive(Deserialize)]
pub struct Summary {
    pub kind: Kind,
    /// The bound and the states of each round of deepening. All that follows is about the last.
    pub rounds: Vec<(u64, u64)>,
    pub states: u64,
    pub at_depth: Vec<u64>,
    /// So many of the kept states are the search's first ones, in their order.
    pub steps: usize,
    /// Whether the parent of every state was known, so that [`Node::below`] is exact.
    pub is_all_linked: bool,
    pub goals: u64,
    /// The cost of the goal, if there is one.
    pub answer: Vec<u64>,
    /// How many moves the marked way has, if there is one.
    pub way_length: Vec<u64>,
    pub ending: Ending,
    /// The kept state at which the marked way ends, or the two in which its halves meet.
    pub tips: Vec<usize>,
    /// Those of the space's grid, if it has one.
    pub sides: Vec<Sides>,
    pub has_too_many_cells: bool,
    /// The cells that were reached, and the number of each.
    pub places: Vec<Place>,
    pub numbers: Vec<u64>,
    /// Whether there is evidence that it searched the input's grid.
    pub is_on_the_grid: bool,
    /// The numbers of that grid's cells that the program had changed.
    pub changed: Vec<usize>,
}

/// A state that was kept.
#[derive(Deserialize)]
pub struct Node {
    /// How many states came before it.
    pub order: u64,
    pub parent: Option<usize>,
    /// Its distance or its component, in a search in layers.
    pub number: u64,
    pub children: u64,
    pub below: u64,
    pub has_moved: bool,
    pub is_goal: bool,
    pub cell: Option<Place>,
    /// It is empty if there is none.
    pub label: String,
}

pub struct Search<'a> {
    pub summary: Summary,
    pub question: Option<Question>,
    nodes: &'a str,
}

impl Search<'_> {
    pub fn role(&self) -> Option<Role> {
        self.question.as_ref().map(|question| question.role)
    }

    /// Each comes after its parent.
    pub fn read_nodes(&self) -> Result<Vec<Node>> {
        Ok(serde_json::from_str(self.nodes)?)
    }
}

pub struct Grid {
    pub sides: Sides,
    /// Row after row. There are none if the grid is too large to draw.
    pub texts: Vec<String>,
}

/// It has a grid or a search, or both.
#[derive(Default)]
pub struct Case<'a> {
    pub(crate) grid: Option<Grid>,
    pub(crate) searches: Vec<Search<'a>>,
    pub(crate) has_more_searches: bool,
}

impl Case<'_> {
    /// The case that `trace` is about, which is the `number`th of its input.
    pub fn read(trace: &str, number: usize) -> Result<Case<'_>> {
        let (mut case, mut earlier, mut question, mut lines) = (Case::default(), 0, None, trace.lines());
        while let Some(line) = lines.next() {
            match serde_json::from_str(line).context(
                "the recording cannot be read: this tool and the workspace's `search-core` are of different versions. \
                 Run the tool's command `update`, or in a clone use `cargo xtask`",
            )? {
                Event::EarlierCase {} => earlier += 1,
                Event::MoreSearches {} => case.has_more_searches = true,
                Event::Refusal { reason } => bail!(reason),
                Event::Grid { sides, texts } => {
                    case.grid = Some(Grid { sides, texts: texts.iter().map(|text| shown(text)).collect() });
                }
                Event::Question(asked) => question = Some(asked),
                Event::Search(summary) => {
                    let nodes = lines.next().context("the recording ends too early")?;
                    case.searches.push(Search { summary: *summary, question: question.take(), nodes });
                }
            }
        }
        if case.grid.is_none() && case.searches.is_empty() {
            ensure!(earlier == 0, "there is no case {number}: the input has {earlier}");
            bail!(
                "there is nothing to draw: on this input the program reads no grid, and calls no search of `search-core`"
            );
        }
        Ok(case)
    }

    pub fn has_a_search(&self) -> bool {
        !self.searches.is_empty()
    }
}

/// As much of a cell's text as fits in a picture.
fn shown(text: &[u8]) -> String {
    const MOST_LETTERS: usize = 5;
    let text = String::from_utf8_lossy(text).replace(char::is_control, "?");
    if text.chars().count() <= MOST_LETTERS {
        return text;
    }
    text.chars().take(MOST_LETTERS - 1).chain(['…']).collect()
}
