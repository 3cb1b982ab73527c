//! OpenJudge 1490, A Knight's Journey: the knight's tour whose text sorts first.
//!
//! A row here is a letter, so the order of cells is that of their names. Trying starts and moves in
//! that order finds the first tour first. Boards come again, so each is searched once.

use search_core::grid::{Cell, Matrix, Size};
use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

const SQUARES: usize = 26;
const MOVES: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut known = Matrix::filled((1..=SQUARES, 1..=SQUARES), None);
    for scenario in input.cases()? {
        let mut line = input.line()?;
        let numbers = line.read("p", 1..=SQUARES)?;
        let letters = line.read("q", 1..=SQUARES / numbers)?;
        let answer = known[(letters, numbers)].get_or_insert_with(|| first_tour(Size::new(letters, numbers)));
        output.line(("Scenario #", scenario, ":\n", &*answer, "\n"));
    }
    Ok(())
}

fn first_tour(board: Size) -> String {
    let mut paths = explore(Vec::new(), |path: &Vec<Cell>, next| {
        let longer = |square| [&path[..], &[square]].concat();
        match path.last() {
            None => next.extend(board.cells().map(longer)),
            Some(&end) => next.extend(board.around(end, &MOVES).filter(|to| !path.contains(to)).map(longer)),
        }
    });
    let name = |square: &Cell| format!("{}{}", char::from(b'A' + square.row as u8), square.column + 1);
    match paths.find(|path| path.len() == board.area()) {
        Some(tour) => tour.iter().map(name).collect(),
        None => "impossible".to_owned(),
    }
}
