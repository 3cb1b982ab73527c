//! What a recording keeps of one state.

use super::log::Coordinates;
use super::text::quoted;

/// What became of a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Plain,
    Goal,
    Best,
    Dropped,
    Known,
    /// Alpha-beta left out any other moves of it.
    Cut,
}

pub(super) const FATES: usize = 6;

/// A state that is kept.
#[derive(Default)]
pub(super) struct Node {
    /// How many states came before it.
    pub order: u64,
    /// A place among the kept states.
    pub parent: Option<usize>,
    pub depth: usize,
    /// Its distance, or its component.
    pub number: u64,
    pub children: u64,
    /// Its children, theirs, and so on.
    pub below: u64,
    pub is_played: bool,
    /// In a depth-first search, whether all that follows it has been searched.
    pub has_moved: bool,
    /// Whether it or a state below it was a success.
    pub has_succeeded: bool,
    /// Whether the move to it was the only choice.
    pub is_forced: bool,
    pub fate: Option<Fate>,
    pub cell: Option<Coordinates>,
    /// A look of several lines.
    pub board: String,
    /// Whether the label is a look, and not the state's `Debug` text.
    pub is_told: bool,
    pub label: String,
    /// What the search worked out for it.
    pub value: String,
}

impl Node {
    /// In the order of `search-viz`'s fields.
    pub fn json(&self) -> String {
        let parent = self.parent.map_or("null".to_owned(), |parent| parent.to_string());
        let cell = self.cell.map_or("null".to_owned(), |cell| format!("{:?}", cell));
        let counts = format!("{},{},{},{},{}", self.order, parent, self.number, self.children, self.below);
        let flags =
            format!("{},{},{},{}", self.is_played, self.has_moved, self.has_succeeded, self.is_forced);
        let texts = format!(
            "{},{},{},{}",
            self.is_told,
            quoted(&self.label),
            quoted(&self.board),
            quoted(&self.value)
        );
        format!("[{},{},\"{:?}\",{},{}]", counts, flags, self.fate.unwrap_or(Fate::Plain), cell, texts)
    }
}
