//! OpenJudge 1490, A Knight's Journey: the knight's tour whose text sorts first.
//!
//! A row here is a letter, so the order of cells is that of their names. Trying starts and moves in
//! that order finds the first tour first. A path is dropped as soon as it is plainly hopeless.
//! Boards come again, so each is searched once.

mod squares;

use search_core::grid::{Matrix, Size};
use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

use self::squares::{members, Squares, MOST_SQUARES};

/// No board of up to `MOST_SQUARES` that is 3 or more wide is longer than the alphabet.
const LETTERS: usize = 26;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut known = Matrix::filled((1..=LETTERS, 1..=LETTERS), None);
    for scenario in input.cases()? {
        let mut line = input.line()?;
        let (numbers, letters): (usize, usize) = (line.read("p", 1..)?, line.read("q", 1..)?);
        let squares = numbers.saturating_mul(letters);
        let tour = if numbers.min(letters) < 3 && squares > 1 {
            // On one or two lines, a knight never reaches the square next to it.
            None
        } else if squares <= MOST_SQUARES {
            known[(letters, numbers)]
                .get_or_insert_with(|| first_tour(Size::new(letters, numbers)))
                .as_deref()
        } else {
            return Err(input.error(("a board of up to ", MOST_SQUARES, " squares"), (numbers, "x", letters)));
        };
        output.line(("Scenario #", scenario, ":\n", tour.unwrap_or("impossible"), "\n"));
    }
    Ok(())
}

fn first_tour(board: Size) -> Option<String> {
    let (cells, mut path): (Vec<_>, _) = (board.cells().collect(), Vec::new());
    (0..cells.len()).find(|&start| {
        let squares = Squares::new(board, cells[start]);
        // A state is the end of the path, and the squares that are still free.
        let mut steps = explore((start, squares.all ^ 1 << start), |&(end, free), next| {
            next.extend(members(squares.worth_trying(end, free)).map(|square| (square, free ^ 1 << square)));
        });
        // Depth first, each step goes on from some part of the path so far.
        steps.any(|(square, free)| {
            path.truncate(cells.len() - free.count_ones() as usize - 1);
            path.push(cells[square]);
            free == 0
        })
    })?;
    Some(
        path.iter().map(|cell| format!("{}{}", char::from(b'A' + cell.row as u8), cell.column + 1)).collect(),
    )
}
