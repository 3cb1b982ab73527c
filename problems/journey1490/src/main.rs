//! OpenJudge 1490, A Knight's Journey: the knight's tour whose text sorts first.
//!
//! A row here is a letter, so the order of cells is that of their names. Trying starts and moves in
//! that order finds the first tour first. A path is dropped as soon as it is plainly hopeless.
//! Boards come again, so each is searched once.

mod squares;

use search_core::prelude::*;

use self::squares::{Squares, MOST_SQUARES};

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
    let tour = board.cells().find_map(|start| {
        let (squares, start) = (Squares::new(board, start), board.index_of(start));
        // A state is the knight's square, and the squares that are still free.
        let journeys = explore((start, squares.all ^ 1 << start), |&(knight, free), next| {
            looks_like!(next, name_of(board.cell_at(knight)), picture(board, knight, free));
            for square in bits_of(squares.worth_trying(knight, free)) {
                next.push((square, free ^ 1 << square));
            }
        });
        journeys.path_to_any(|&(_, free)| free == 0)
    })?;
    Some(tour.iter().map(|&(square, _)| name_of(board.cell_at(square))).collect())
}

/// The knight, and the names of the squares that it has left.
fn picture(board: Size, knight: usize, free: u64) -> String {
    board_of(board, |cell| match board.index_of(cell) {
        square if square == knight => "♞".to_owned(),
        square if free >> square & 1 == 1 => ".".to_owned(),
        _ => name_of(cell),
    })
}

fn name_of(square: Cell) -> String {
    format!("{}{}", char::from(b'A' + square.row as u8), square.column + 1)
}
