//! OpenJudge 1756, 八皇后: the placing of eight queens that has a given rank.
//!
//! A state is the digits of the queens so far, and the lines that they attack. Trying the smallest digit
//! first finds the placings already sorted.

use search_core::prelude::*;

const SIDE: u8 = 8;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let search = explore((String::new(), 0u64), |(digits, attacked), next| {
        looks_like!(next, picture(digits));
        mark_as!(next, Goal if digits.len() == SIDE.into());
        for column in 0..SIDE {
            let lines = lines_through(digits.len() as u8, column);
            if attacked & lines == 0 {
                next.push((format!("{}{}", digits, column + 1), attacked | lines));
            }
        }
    });
    let placings: Vec<String> =
        search.map(|(digits, _)| digits).filter(|it| it.len() == SIDE.into()).collect();
    for _ in input.cases()? {
        let rank: usize = input.read("b", 1..=placings.len())?;
        output.line(&placings[rank - 1]);
    }
    Ok(())
}

/// A bit for the column of a square, and one for each of its diagonals.
fn lines_through(row: u8, column: u8) -> u64 {
    1 << column | 1 << (SIDE + row + column) | 1 << (4 * SIDE + row - column)
}

fn picture(digits: &str) -> String {
    let has_queen =
        |cell: Cell| digits.as_bytes().get(cell.row as usize) == Some(&(b'1' + cell.column as u8));
    board_of(Size::new(SIDE.into(), SIDE.into()), |cell| if has_queen(cell) { '♛' } else { '.' })
}
