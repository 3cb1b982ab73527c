//! Bailian 1088, 滑雪: the number of cells on the longest slope that only goes down.
//!
//! The longest slope from a cell is one more than the longest from a lower neighbour. All starts share one memo.

use search_core::prelude::*;

const WAYS: [(isize, isize); 4] = [DOWN, RIGHT, UP, LEFT];

fn main() {
    // A slope may wind through every cell, and each cell on it is a call.
    run_with_stack(2048, solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let heights: Matrix<i32> = input.numbers(size, "a height", ..)?;
    // For each cell, a bit for each of the ways that leads lower.
    let downhill = heights.moves_where(&WAYS, |own, other| other < own);
    // Cells are numbered row by row, so a step down adds the width.
    let (cells, width) = (0..size.area() as isize, size.columns as isize);
    let mut longest = memoised(cells.clone(), move |&cell, go| {
        go.stands_on(size.cell_at(cell as usize));
        looks_like!(go, ("height ", heights.values()[cell as usize]), on heights);
        let (ways, mut rest) = (downhill.values()[cell as usize], 0);
        for (way, (down, right)) in WAYS.iter().enumerate() {
            if ways >> way & 1 == 1 {
                rest = u32::max(rest, go.to(cell + down * width + right));
            }
        }
        1 + rest
    });
    output.line(cells.map(|cell| longest.of(cell)).fold(0, u32::max));
    Ok(())
}
