//! Luogu P3456, Ridges and Valleys: count the plateaus with no higher neighbour, and with no lower.
//!
//! Each cell looks at its eight neighbours, and a plateau sees all that its cells do.

use search_core::prelude::*;

const HIGHER: u8 = 1;
const LOWER: u8 = 2;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.read("n", 1..=MAX_SIDE)?;
    let heights: Matrix<i32> = input.numbers(Size::new(side, side), "a height", ..)?;
    let cell_sees = heights.fold_around(&EIGHT_WAYS, 0, |sees, own, other| {
        sees | if other > own { HIGHER } else { 0 } | if other < own { LOWER } else { 0 }
    });
    let plateau_sees = plateaus(&heights, &EIGHT_WAYS, &cell_sees, |some, more| some | more);
    let without = |neighbour: u8| plateau_sees.iter().filter(|&&sees| sees & neighbour == 0).count();
    output.line((without(HIGHER), " ", without(LOWER)));
    Ok(())
}
