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
    let mut longest = memoised(size, |&cell, go| {
        let mut rest = 0u32;
        for (to, height) in heights.around(cell, &FOUR_WAYS) {
            if height < heights[cell] {
                rest = rest.max(go.to(to));
            }
        }
        rest + 1
    });
    output.line(size.cells().map(|cell| longest.of(cell)).fold(0, u32::max));
    Ok(())
}
