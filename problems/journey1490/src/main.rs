//! OpenJudge 1490, A Knight's Journey: the knight's tour whose text sorts first.
//!
//! A row here is a letter, so the order of cells is that of their names. Trying starts and moves in
//! that order finds the first tour first. Boards come again, so each is searched once.

use search_core::grid::{Matrix, Size};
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
    let bit = |square| 1u32 << board.index_of(square);
    let mut path = Vec::new();
    let is_found = board.cells().any(|start| {
        let mut steps = explore((start, bit(start)), |&(end, used), next| {
            for square in board.around(end, &MOVES) {
                next.push_if(used & bit(square) == 0, (square, used | bit(square)));
            }
        });
        // Depth first, each step goes on from some part of the path so far.
        steps.any(|(square, used)| {
            path.truncate(used.count_ones() as usize - 1);
            path.push(square);
            path.len() == board.area()
        })
    });
    if !is_found {
        return "impossible".to_owned();
    }
    path.iter()
        .map(|square| format!("{}{}", char::from(b'A' + square.row as u8), square.column + 1))
        .collect()
}
