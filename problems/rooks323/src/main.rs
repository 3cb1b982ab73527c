//! OpenJudge 323, 棋盘问题: the ways to place pieces so that no two share a row or a column.
//!
//! Each row in turn takes one piece or none, while enough rows are left for the rest. Placings that
//! have taken the same columns go on together.

use search_core::prelude::*;

/// On a larger board a count may not fit in 64 bits.
const LONGEST_SIDE: u8 = 18;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("-1 -1")? {
        let mut line = input.line()?;
        let (side, pieces): (u8, u64) = (line.read("n", 0..=LONGEST_SIDE)?, line.read("k", ..)?);
        let board = input.characters(Size::new(side.into(), side.into()), b"#.")?;
        if pieces > side.into() {
            output.line(0);
            continue;
        }
        // A state is the next row, the columns taken, and the pieces still to place.
        let start = (0u8, 0u32, pieces as u8);
        let moves = moves_from(&start, |&(row, taken, left), next| {
            looks_like!(next, ("row ", row, ", ", left, " to place"), picture(&board, row, taken, left));
            if left > 0 {
                for column in 0..side {
                    let is_free =
                        board[Cell::new(row.into(), column.into())] == b'#' && taken & 1 << column == 0;
                    next.push_if(is_free, (row + 1, taken | 1 << column, left - 1));
                }
                next.push_if(row + left < side, (row + 1, taken, left));
            }
        });
        output.line(count_ways(start, moves, |&(_, _, left)| left == 0));
    }
    Ok(())
}

/// A state does not know the rows of its pieces, so a line has their columns, above the squares that are left.
fn picture(board: &Matrix<u8>, row: u8, taken: u32, left: u8) -> String {
    let is_taken = |cell: Cell| taken >> cell.column & 1 == 1;
    let columns = board_of(Size::new(1, board.size().columns), |cell| if is_taken(cell) { '♜' } else { '.' });
    let is_free = |cell: Cell| left > 0 && cell.row >= row.into() && board[cell] == b'#' && !is_taken(cell);
    columns + "\n" + &board_of(board.size(), |cell| if is_free(cell) { '□' } else { '.' })
}
