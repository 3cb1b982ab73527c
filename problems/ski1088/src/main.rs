//! Bailian 1088, 滑雪: the number of cells on the longest slope that only goes down.
//!
//! The longest slope from a cell is one more than the longest from a lower neighbour. All starts share one memo.

use search_core::prelude::*;

fn main() {
    // A slope may wind through every cell, and each cell on it is a call.
    run_with_stack(1024, solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let heights: Matrix<i32> = input.numbers(size, "a height", ..)?;
    let downhill = heights.moves_where(&FOUR_WAYS, |own, other| other < own);
    let mut longest = memoised(size, move |&cell, go| {
        let (ways, mut rest) = (downhill[cell], 0);
        for (way, &step) in FOUR_WAYS.iter().enumerate() {
            if ways >> way & 1 == 1 {
                rest = u32::max(rest, go.to(cell + step));
            }
        }
        1 + rest
    });
    output.line(size.cells().map(|cell| longest.of(cell)).fold(0, u32::max));
    Ok(())
}
