//! OpenJudge 1388, Lake Counting: how many groups of wet cells are there?
//!
//! A lake is a region under a king's moves, since cells that touch at a corner belong together.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let rows = input.read("the number of rows", 0..=MAX_SIDE)?;
    let size = Size::new(rows, input.read("the number of columns", 0..=MAX_SIDE)?);
    let field = input.characters(size, b"W.")?;
    output.line(count_regions(&field, &EIGHT_WAYS, |tile| tile == b'W'));
    Ok(())
}
