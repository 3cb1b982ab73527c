//! Draws the trace of a program's searches. `cargo xtask show` is the way to call it.
//!
//! `trace` reads what was recorded, and `describe` makes a `picture` of that. `terminal`, `vector` and
//! `page` are three views of the picture. Nothing here searches, so all that is drawn was recorded.

mod describe;
mod labels;
mod page;
mod picture;
mod play;
mod position;
mod terminal;
mod trace;
mod vector;
mod words;

use anyhow::Result;
use itertools::Itertools;

pub use crate::picture::Picture;
pub use crate::trace::Case;

/// What the user has chosen.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    /// The one search of the case to draw, counted from 1.
    pub search: Option<usize>,
    /// Whether the maze walk and the tours were recorded in plain order, and not in greedy order.
    pub is_plain_order: bool,
}

impl Case<'_> {
    pub fn draw(&self, choices: Choices) -> Result<Picture> {
        describe::picture(self, choices)
    }
}

impl Picture {
    pub fn for_a_terminal(&self) -> String {
        terminal::render(self)
    }

    pub fn svg(&self) -> String {
        vector::render(self)
    }

    /// A web page that plays the search, and shows what the program has `printed`.
    pub fn html(&self, title: &str, printed: &str) -> String {
        page::render(self, title, printed)
    }

    /// What the program must be told for a second run, in which the states of each marked way get their looks.
    /// It is empty if they have them.
    pub fn hints(&self) -> String {
        self.scenes.iter().filter_map(|scene| scene.play.hints()).join("\n")
    }
}
