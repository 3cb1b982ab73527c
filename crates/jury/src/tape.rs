//! The record of a generator's choices. Played back, it gives the same input; edited, a simpler one.

use std::any::Any;
use std::rc::Rc;

use crate::grid::{Picture, Place};

pub type Tape = Vec<Choice>;

#[derive(Clone)]
pub enum Choice {
    Number {
        value: usize,
        least: usize,
    },
    /// The choices that made each item.
    List(Vec<Tape>),
    /// A value that has no simpler form.
    Item(Rc<dyn Any>),
    Picture {
        picture: Picture,
        /// The simplest cell, which any other may become.
        plain: char,
        /// The cells that must stay, though they may move.
        marks: &'static str,
    },
    /// A place in the picture that was chosen before it.
    Place(Place),
}

/// How far a tape is from the simplest. It decides between inputs of one length.
pub fn weight(tape: &Tape) -> u64 {
    let weigh = |choice: &Choice| match choice {
        Choice::Number { value, least } => (value - least) as u64,
        Choice::List(items) => items.iter().map(|item| 1 + weight(item)).sum(),
        Choice::Item(_) => 0,
        Choice::Picture { picture, plain, .. } => {
            picture.cells.iter().filter(|&cell| cell != plain).count() as u64
        }
        Choice::Place((row, column)) => (row + column) as u64,
    };
    tape.iter().map(weigh).sum()
}
