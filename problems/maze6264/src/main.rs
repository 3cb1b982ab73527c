//! OpenJudge 6264, 走出迷宫: the fewest steps from `S` to `T`.
//!
//! The statement has no answer for a maze without a way out, so that is an error in the input.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let (maze, start, exit) = input.maze(size, b".#ST")?;
    let steps = shortest_walk(&maze, start, exit, &FOUR_WAYS, |tile| tile != b'#');
    output.line(steps.ok_or_else(|| input.error("a way from `S` to `T`", "none"))?);
    Ok(())
}
