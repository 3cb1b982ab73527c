//! OpenJudge 917, Knight Moves: the fewest knight's moves between two squares.
//!
//! It is a shortest walk on a board where every square is open.

use search_core::grid::{Matrix, Size, KNIGHT_MOVES, MAX_SIDE};
use search_core::io::{run, Input, Output, Result};
use search_core::search::shortest_walk;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    for _ in input.cases()? {
        let side = input.read("the side of the board", 4..=MAX_SIDE)?;
        let board = Matrix::filled(Size::new(side, side), ());
        let (start, goal) = (input.cell_inside(board.size())?, input.cell_inside(board.size())?);
        let moves = shortest_walk(&board, start, goal, &KNIGHT_MOVES, |()| true);
        output.line(moves.expect("a knight reaches every square of a board of 4x4 or more"));
    }
    Ok(())
}
