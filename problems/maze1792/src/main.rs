//! OpenJudge 1792, 迷宫: is there a way from A to B?
//!
//! No route is needed, so a flood fill can move 64 cells at a time.

use search_core::prelude::*;

const CELLS: Legend = Legend { open: b'.', wall: b'#' };

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (mut maze, mut flood) = (Grid::default(), Flood::default());
    for _ in input.cases()? {
        let side = input.line()?.read("the side of a maze", 1..=MAX_SIDE)?;
        input.grid(&mut maze, Size::new(side, side), CELLS)?;
        let mut ends = input.line()?;
        let (a, b) = (ends.cell()?, ends.cell()?);
        output.line(if flood.connects(&maze, a, b) { "YES" } else { "NO" });
    }
    Ok(())
}
