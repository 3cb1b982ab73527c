//! What the searches for tours tell the trace. It hears nothing of how they go about it.

use crate::grid::{Cell, Shape, Size};
use crate::trace::{self, Hush, Recording};

pub fn count(board: Size, start: Cell) {
    trace::search(board.sides(), |write| write("Count", &[("start", &Size::coordinates(start))]));
}

pub fn tour(board: Size, start: Cell) -> Hush {
    trace::search(board.sides(), |write| write("Tour", &[("start", &Size::coordinates(start))]));
    Hush::new()
}

pub fn found_tour(board: Size, start: Cell) -> Hush {
    let mut recording = Recording::new("Order");
    if recording.is_on() {
        let _hush = Hush::new();
        let tour = super::find_tour(board, start).unwrap_or(None).unwrap_or_else(|| vec![start]);
        recording.walk(board.sides(), tour.into_iter().map(Size::coordinates));
    }
    drop(recording);
    Hush::new()
}
