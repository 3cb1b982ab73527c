//! OpenJudge 2753, 走迷宫: the shortest way from the top left of a maze to its bottom right.
//!
//! The answer counts cells, so it is one more than the moves.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let maze = input.characters(size, b".#")?;
    let (start, goal) = (Cell::new(0, 0), size.last_cell());
    match shortest_walk(&maze, start, goal, &FOUR_WAYS, |tile| tile == b'.') {
        Some(moves) if maze[start] == b'.' => output.line(moves + 1),
        _ => return Err(input.error("a way from corner to corner", "none")),
    }
    Ok(())
}
