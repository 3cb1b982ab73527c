//! What stands in for the knight's engines in a picture.

use super::path::Path;
use super::{TourCounter, COUNTABLE};
use crate::engines::explore;
use crate::grids::{Cell, Shape, Size};
use crate::record::log::{self, Pause, Question};
use crate::record::{Fate, Kind, Recording};
use crate::space::Numbered;

/// Plain backtracking might take years, so a picture stops it.
pub const MOST_MOVES: u64 = 5_000_000;

pub fn stand_in(role: &str, board: Size, start: Cell, search: impl FnOnce()) -> Pause {
    let ends = &[Size::coordinates(start)];
    log::stand_in(Question { role, sides: board.sides(), ends, grid: None, walls: &Vec::new }, search)
}

impl TourCounter {
    /// The backtracking that would count the tours, and the counts from all squares.
    pub(super) fn record_counts(board: Size, start: Cell) -> Pause {
        if board.contains(start) {
            stand_in("EachTour", board, start, || visit_each_tour(board, start));
        }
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

fn visit_each_tour(board: Size, start: Cell) {
    let mut path = Path::new(board, start);
    let paths = explore((1, start), |&(length, end), next| {
        stand_on(&mut next.recording, board, length, end);
        if length > 1 {
            path.shorten_to(length - 1);
            path.push(end);
        }
        next.extend(path.onward().map(|square| (length + 1, square)));
    });
    paths.take(MOST_MOVES as usize + 1).for_each(drop);
}

/// The backtracking search has a path of that `length` and that `end`.
pub fn stand_on(recording: &mut Recording, board: Size, length: usize, end: Cell) {
    recording.expect_goals();
    recording.stand_on(board.spot_of(&end));
    if length == board.area() {
        recording.meet(Fate::Goal);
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
