//! OpenJudge 156, LETTERS: the longest walk that meets no letter twice.
//!
//! A state is a cell and the set of letters met. A walk that has every letter cannot be beaten.

use search_core::grid::{Cell, FOUR_WAYS, MAX_SIDE};
use search_core::io::{run, Input, Output, Result};
use search_core::search::branch_and_bound;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let board = input.characters(size, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ")?.map(|letter| 1u32 << (letter - b'A'));
    let letters = board.values().iter().fold(0, |all, letter| all | letter).count_ones();
    let corner = Cell::new(0, 0);
    output.line(branch_and_bound((corner, board[corner], 1), 0, |&(cell, met, length), best, next| {
        *best = length.max(*best);
        if *best < letters {
            board.around(cell, &FOUR_WAYS).for_each(|(cell, letter)| {
                next.push_if(met & letter == 0, (cell, met | letter, length + 1));
            });
        }
    }));
    Ok(())
}
