//! OpenJudge 7218, 献给阿尔吉侬的花束: the fewest steps from the mouse to the cheese.
//!
//! Every step takes the same time, so it is a shortest walk.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    for _ in input.cases()? {
        let size = input.size(MAX_SIDE)?;
        let (maze, mouse, cheese) = input.maze(size, b".#SE")?;
        output.line_or(shortest_walk(&maze, mouse, cheese, &FOUR_WAYS, |tile| tile != b'#'), "oop!");
    }
    Ok(())
}
