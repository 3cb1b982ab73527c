//! What stands in for the knight's engines in a picture.

use super::{TourCounter, COUNTABLE};
use crate::grids::{Cell, Shape, Size};
use crate::record::log::{self, Pause, Question};
use crate::record::{Kind, Recording};
use crate::space::Numbered;

pub fn stand_in(role: &str, board: Size, start: Cell, search: impl FnOnce()) -> Pause {
    let ends = &[Size::coordinates(start)];
    log::stand_in(Question { role, sides: board.sides(), ends, walls: &Vec::new }, search)
}

impl TourCounter {
    /// The counts from all squares.
    pub(super) fn record_counts(board: Size, start: Cell) -> Pause {
        stand_in("Counts", board, start, || {
            let (mut recording, mut counter) = (Recording::default(), TourCounter::default());
            recording.begin(Kind::Costs);
            let _pause = Pause::new();
            for square in board.cells() {
                let count = counter.count(board, square, |_, _| {}).unwrap_or_else(|| {
                    log::refuse(&format!(
                        "the picture of all counts needs {}, and this is {}x{}",
                        COUNTABLE, board.rows, board.columns
                    ))
                });
                recording.reach(None, count, board.spot_of(&square), &square);
            }
        })
    }
}

/// The backtracking search has a path of that `length` and that `end`.
pub fn stand_on(recording: &mut Recording, board: Size, length: usize, end: Cell) {
    recording.stand_on(board.spot_of(&end));
    if length == board.area() {
        recording.reach_goal();
    }
}

/// The finished tour alone, since it is not found move by move.
pub fn found_tour(board: Size, start: Cell, find: impl FnOnce() -> Option<Vec<Cell>>) -> Pause {
    stand_in("FoundTour", board, start, || {
        let mut recording = Recording::default();
        recording.begin(Kind::DepthFirst);
        let _pause = Pause::new();
        for (depth, square) in find().iter().flatten().enumerate() {
            recording.enter(depth, square);
            stand_on(&mut recording, board, depth + 1, *square);
        }
    })
}
