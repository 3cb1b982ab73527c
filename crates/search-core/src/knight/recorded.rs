//! What the searches for tours report. It is nothing of how they go about it.

use crate::grid::{Cell, Shape, Size};
use crate::record::log::{self, Pause};
use crate::record::{Kind, Recording};
use crate::space::Numbered;

pub fn count(board: Size, start: Cell) {
    log::search(board.sides(), |write| write("Count", &[("start", &Size::coordinates(start))]));
}

pub fn tour(board: Size, start: Cell) -> Pause {
    log::search(board.sides(), |write| write("Tour", &[("start", &Size::coordinates(start))]));
    Pause::new()
}

pub fn found_tour(board: Size, start: Cell) -> Pause {
    let mut recording = Recording::default();
    recording.begin(Kind::Order);
    if recording.is_on() {
        let _pause = Pause::new();
        let tour = super::find_tour(board, start).unwrap_or(None).unwrap_or_else(|| vec![start]);
        for (depth, square) in tour.iter().enumerate() {
            recording.enter(depth);
            recording.stand_on(board.spot_of(square));
        }
    }
    drop(recording);
    Pause::new()
}
