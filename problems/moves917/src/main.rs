//! OpenJudge 917, Knight Moves: the fewest knight's moves between two squares.
//!
//! It is a shortest walk on a board where every square is open. Some data has a coordinate equal
//! to the side. That board is taken to run from 0 to the side itself.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    for _ in input.cases()? {
        let side = input.read("the side of the board", 1..=MAX_SIDE)?;
        let (stated, wider) = (Size::new(side, side), Size::new(side + 1, side + 1));
        let (start, goal) = (input.cell_inside(wider)?, input.cell_inside(wider)?);
        let board =
            Matrix::filled(if stated.contains(start) && stated.contains(goal) { stated } else { wider }, ());
        let moves = shortest_walk(&board, start, goal, &KNIGHT_MOVES, |()| true);
        output.line(moves.ok_or_else(|| input.error("a way between the two squares", "none"))?);
    }
    Ok(())
}
