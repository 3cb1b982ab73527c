//! OpenJudge 1756, 八皇后: the placing of eight queens that has a given rank.
//!
//! A state is the latest queen, and the lines that all so far attack, so its path is a placing.
//! Trying the smallest digit first finds the placings already sorted.

use search_core::prelude::*;

const SIDE: u8 = 8;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let search = explore((0, 0, 0u64), |&(row, _, attacked), next| {
        for column in 0..SIDE {
            let lines = lines_through(row, column);
            next.push_if(attacked & lines == 0, (row + 1, column, attacked | lines));
        }
    });
    let digits = |path: Vec<(u8, u8, u64)>| path[1..].iter().map(|&(_, column, _)| b'1' + column).collect();
    let placings: Vec<Vec<u8>> = search.paths_to(|&(row, _, _)| row == SIDE).map(digits).collect();
    for _ in input.cases()? {
        let rank: usize = input.read("b", 1..=placings.len())?;
        output.line(&placings[rank - 1][..]);
    }
    Ok(())
}

/// A bit for the column of a square, and one for each of its diagonals.
fn lines_through(row: u8, column: u8) -> u64 {
    1 << column | 1 << (SIDE + row + column) | 1 << (4 * SIDE + row - column)
}
