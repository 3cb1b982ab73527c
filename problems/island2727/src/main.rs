//! OpenJudge 2727, 仙岛求药: the shortest way to the medicine that meets no monster.
//!
//! The statement says to count the first cell too, but its sample counts only the moves.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let size = input.line()?.size(MAX_SIDE)?;
        let (island, hero, medicine) = input.maze(size, b".#@*")?;
        output.line_or(shortest_walk(&island, hero, medicine, &FOUR_WAYS, |tile| tile != b'#'), -1);
    }
    Ok(())
}
