//! OpenJudge 1253, Dungeon Master: the quickest way out of a maze in three dimensions.
//!
//! It is a shortest walk like any other, with six moves.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0 0")? {
        let mut line = input.line()?;
        let (levels, level) = (line.read("the number of levels", 1..=MAX_SIDE)?, line.size(MAX_SIDE)?);
        let (dungeon, start, exit) = input.maze(Size3::new(levels, level.rows, level.columns), b".#SE")?;
        let minutes = shortest_walk(&dungeon, start, exit, &SIX_WAYS, |tile| tile != b'#');
        output.line_or(minutes.map(|minutes| ("Escaped in ", minutes, " minute(s).")), "Trapped!");
    }
    Ok(())
}
