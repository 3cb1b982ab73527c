//! Draws the trace of a program's searches. `cargo xtask show` is the way to call it.

mod picture;
mod subjects;
mod terminal;
mod trace;
mod vector;

use anyhow::Result;
use search_core::knight::Order;

use crate::picture::Picture;
pub use crate::trace::Case;

impl Case {
    /// `is_greedy` picks the order in which the maze walk and the tours try their moves.
    pub fn draw(&self, is_greedy: bool) -> Result<Drawing> {
        subjects::draw(self, if is_greedy { Order::Greedy } else { Order::Plain }).map(Drawing)
    }
}

pub struct Drawing(Picture);

impl Drawing {
    pub fn for_a_terminal(&self) -> String {
        terminal::render(&self.0)
    }

    pub fn svg(&self) -> String {
        vector::render(&self.0)
    }
}
