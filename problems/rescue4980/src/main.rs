//! OpenJudge 4980, 拯救行动: the quickest way to the princess, when a guard takes time to beat.
//!
//! Cells differ in cost, so the fewest steps need not be the quickest.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    for _ in input.cases()? {
        let size = input.size(MAX_SIDE)?;
        let (prison, knight, princess) = input.maze(size, b"@x#ra")?;
        let time_to_enter = |tile| match tile {
            b'#' => None,
            b'x' => Some(2),
            _ => Some(1),
        };
        output.line_or(cheapest_walk(&prison, knight, princess, &FOUR_WAYS, time_to_enter), "Impossible");
    }
    Ok(())
}
