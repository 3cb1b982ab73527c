//! Sicily 1152, 简单的马周游问题: a knight's tour of the 5x6 board from each given square.
//!
//! Backtracking finds one at once if it goes first to the square with the fewest onward moves.

use search_core::prelude::*;

const BOARD: Size = Size::new(5, 6);

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut tours = TourBook::new(BOARD);
    while !input.closes_with("-1")? {
        let start = input.line()?.read("a square", 1..=BOARD.area())?;
        output.put(tours.starting_on(start));
    }
    Ok(())
}
