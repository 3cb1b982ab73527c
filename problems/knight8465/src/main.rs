//! OpenJudge 8465, 马走日: how many knight's tours start on a square?
//!
//! There are too many to visit, so they are counted by sweeping the board from both sides.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut tours = TourCounter::default();
    for _ in input.cases()? {
        let mut line = input.line()?;
        let board = line.size(MAX_SIDE)?;
        let start = line.cell_inside(board)?;
        match tours.count(board, start, show_progress) {
            Some(count) => output.line(count),
            None => return Err(input.error(COUNTABLE, (board.rows, "x", board.columns))),
        }
    }
    Ok(())
}
