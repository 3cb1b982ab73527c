//! OpenJudge 1700, 八皇后问题: print all the ways to place eight queens.
//!
//! A state is the square of the latest queen, so its path is all the queens so far. Each column takes
//! one, and trying rows from the top gives the boards in the statement's order.

use search_core::prelude::*;

const SIDE: isize = 8;

fn main() {
    run(solve)
}

fn solve(_: &mut Input, output: &mut Output) -> Result<()> {
    let mut boards = Vec::new();
    for row in 0..SIDE {
        recurse_with(Cell::new(row, 0), &mut boards, |last, boards, go| {
            let queens = go.path();
            if last.column == SIDE - 1 {
                boards.push(queens);
                return;
            }
            for square in (0..SIDE).map(|row| Cell::new(row, last.column + 1)) {
                if !queens.iter().any(|&queen| attacks(queen, square)) {
                    go.with(square, boards);
                }
            }
        });
    }
    for (queens, number) in boards.iter().zip(1..) {
        output.line(("No. ", number));
        for row in 0..SIDE {
            queens.iter().for_each(|queen| output.put(if queen.row == row { "1 " } else { "0 " }));
            output.line("");
        }
    }
    Ok(())
}

/// Along a row or a diagonal, from an earlier column.
fn attacks(queen: Cell, square: Cell) -> bool {
    queen.row == square.row || (queen.row - square.row).abs() == square.column - queen.column
}
