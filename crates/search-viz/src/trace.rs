//! What a program wrote under `search-core`'s feature `trace`.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

/// The layer, row and column of a cell.
pub type Place = [isize; 3];
/// The numbers of layers, rows and columns.
pub type Sides = [usize; 3];

#[derive(Deserialize)]
enum Event {
    OtherCase {},
    OtherSearch {},
    Refusal { reason: String },
    Grid { sides: Sides, is_input: bool, texts: Vec<Vec<u8>> },
    Question(Question),
    Search(Box<Summary>),
}

/// What a quick engine was asked. The search that follows stands in for that engine.
#[derive(Deserialize)]
pub struct Question {
    pub role: Role,
    pub sides: Sides,
    pub ends: Vec<Place>,
    /// The number of the grid that it is about, if that is known.
    pub grid: Vec<usize>,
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
    /// The backtracking that visits every tour.
    EachTour,
    Counts,
}

impl Role {
    pub fn is_a_tour(self) -> bool {
        matches!(self, Role::Tour | Role::FoundTour | Role::EachTour)
    }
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
    /// It leads to the first of several states that are equally the best.
    Tie,
    /// The program took no more states. A depth-first search was on that way.
    Stopped,
    /// It tried everything, and no way is marked.
    RanOut,
}

#[derive(Clone, Deserialize)]
pub struct Summary {
    /// Its place among the searches of its case, from 1.
    pub number: usize,
    pub kind: Kind,
    /// As Rust names it.
    pub state_type: String,
    /// The limit and the states of each round of deepening.
    pub rounds: Vec<(u64, u64)>,
    pub states: u64,
    pub played: u64,
    /// Of the last round.
    pub at_depth: Vec<u64>,
    /// Whether the parent of every state was known, so that [`Node::below`] is exact.
    pub is_all_linked: bool,
    /// Whether it would have been told of a goal.
    pub knows_goals: bool,
    pub is_a_game: bool,
    pub goals: u64,
    pub dropped: u64,
    pub known: u64,
    pub cut: u64,
    /// The text of what it worked out for its only start. It is empty if there is none.
    pub value: Vec<u8>,
    /// The cost of the goal, if there is one.
    pub answer: Vec<u64>,
    /// How many moves the marked way has, if there is one.
    pub way_length: Vec<u64>,
    pub ending: Ending,
    /// Whether a depth-first search came back to its start.
    pub has_run_out: bool,
    /// The kept state at which the marked way ends, or the two in which its halves meet.
    pub tips: Vec<usize>,
    /// Those of the space's grid, if it has one.
    pub sides: Vec<Sides>,
    pub has_too_many_cells: bool,
    /// The cells that were reached, and the number of each.
    pub places: Vec<Place>,
    pub numbers: Vec<u64>,
    /// The number of the grid that those cells are of, if it was told.
    pub grid: Vec<usize>,
    /// Whether its moves call `looks_like!`.
    pub has_looks: bool,
    pub has_too_long_a_look: bool,
}

impl Summary {
    /// The states of its last round, which are all if it has no rounds.
    pub fn last_round(&self) -> u64 {
        self.rounds.last().map_or(self.states, |round| round.1)
    }

    /// Whether the marked way leads to the answer, and not to one goal of many or to where the search stopped.
    pub fn marks_the_answer(&self) -> bool {
        self.ending == Ending::Best || (self.ending == Ending::Goal && self.goals == 1)
    }
}

/// What a search was told of a state.
#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum Fate {
    Plain,
    Goal,
    Best,
    Dropped,
    Known,
    Cut,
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
    pub is_played: bool,
    /// In a depth-first search, whether all that follows it has been searched.
    pub has_moved: bool,
    /// Whether it or a state below it may lead to a goal.
    pub has_succeeded: bool,
    /// Whether the move to it was the only choice.
    pub is_forced: bool,
    pub fate: Fate,
    pub cell: Option<Place>,
    /// Whether the label is a look, and not the state's `Debug` text.
    pub is_told: bool,
    /// These three are empty if there is none.
    pub label: String,
    /// A look of several lines.
    pub board: String,
    pub value: String,
}

impl Node {
    pub fn has_a_look(&self) -> bool {
        self.is_told || !self.board.is_empty()
    }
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

    pub fn grid(&self) -> Option<usize> {
        self.question.as_ref().map_or(&self.summary.grid, |question| &question.grid).first().copied()
    }

    /// Each comes after its parent.
    pub fn read_nodes(&self) -> Result<Vec<Node>> {
        Ok(serde_json::from_str(self.nodes)?)
    }
}

pub struct Grid {
    pub sides: Sides,
    /// Whether it was read, and not made by the program.
    pub is_input: bool,
    /// Row after row. There are none if the grid is too large to draw.
    pub texts: Vec<String>,
}

/// It has a grid or a search, or both.
#[derive(Default)]
pub struct Case<'a> {
    pub(crate) grids: Vec<Grid>,
    pub(crate) searches: Vec<Search<'a>>,
    /// How many of its searches were not recorded.
    pub(crate) unrecorded: u64,
    /// How many other cases the input has.
    pub others: usize,
}

impl Case<'_> {
    /// The case that `trace` is about, which is the `number`th of its input.
    pub fn read(trace: &str, number: usize) -> Result<Case<'_>> {
        let (mut case, mut question, mut lines) = (Case::default(), None, trace.lines());
        while let Some(line) = lines.next() {
            match serde_json::from_str(line).context(
                "the recording cannot be read: this tool and the workspace's `search-core` are of different versions. \
                 Run the tool's command `update`, or in a clone use `cargo xtask`",
            )? {
                Event::OtherCase {} => case.others += 1,
                Event::OtherSearch {} => case.unrecorded += 1,
                Event::Refusal { reason } => bail!(reason),
                Event::Grid { sides, is_input, texts } => {
                    case.grids.push(Grid { sides, is_input, texts: texts.iter().map(|text| shown(text)).collect() });
                }
                Event::Question(asked) => question = Some(asked),
                Event::Search(summary) => {
                    let nodes = lines.next().context("the recording ends too early")?;
                    case.searches.push(Search { summary: *summary, question: question.take(), nodes });
                }
            }
        }
        case.searches.sort_by_key(|search| search.summary.number);
        if case.grids.is_empty() && case.searches.is_empty() {
            ensure!(case.others == 0, "there is no case {number}: the input has {}", case.others);
            bail!(
                "there is nothing to draw: on this input the program reads no grid, and calls no search of `search-core`"
            );
        }
        Ok(case)
    }

    pub fn has_a_search(&self) -> bool {
        !self.searches.is_empty()
    }

    /// Whether some search got past its start.
    pub fn has_a_move(&self) -> bool {
        self.searches.iter().any(|search| search.summary.states > 1)
    }

    pub fn has_looks(&self) -> bool {
        self.searches.iter().any(|search| search.summary.has_looks)
    }

    /// The last that was read.
    pub(crate) fn input_grid(&self) -> Option<&Grid> {
        self.grids.iter().rfind(|grid| grid.is_input)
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
