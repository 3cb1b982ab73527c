//! OpenJudge 1700, 八皇后问题: print all the ways to place eight queens.
//!
//! A state is the squares of the queens so far. Each column takes one, and trying rows from the top
//! gives the boards in the statement's order.

use search_core::prelude::*;

const SIDE: isize = 8;
const BOARD: Size = Size::new(8, 8);

fn main() {
    run(solve)
}

fn solve(_: &mut Input, output: &mut Output) -> Result<()> {
    let mut boards = Vec::new();
    recurse_with(Vec::new(), &mut boards, |queens: &Vec<Cell>, boards, go| {
        looks_like!(go, board_of(BOARD, |square| if queens.contains(&square) { '♛' } else { '.' }));
        if queens.len() == BOARD.columns {
            mark_as!(go, Goal);
            boards.push(queens.clone());
            return;
        }
        for square in (0..SIDE).map(|row| Cell::new(row, queens.len() as isize)) {
            if !queens.iter().any(|&queen| attacks(queen, square)) {
                go.with([&queens[..], &[square]].concat(), boards);
            }
        }
    });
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
