//! OpenJudge 156, LETTERS: the longest walk that meets no letter twice.
//!
//! A state is a cell, the set of letters met and their number. A walk that has every letter within
//! its reach cannot be beaten, and ends the search.

use search_core::grid::{Cell, Size, FOUR_WAYS, MAX_SIDE};
use search_core::io::{run, Input, Output, Result};
use search_core::search::branch_and_bound;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const START: Cell = Cell::new(0, 0);

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let board = input.characters(size, LETTERS)?;
    let bit = |letter: u8| 1u32 << (letter - b'A');
    let near =
        Size::new(LETTERS.len(), LETTERS.len()).cells().filter(|cell| cell.distance(START) < LETTERS.len());
    let most = near.filter_map(|cell| board.get(cell)).fold(0, |all, &letter| all | bit(letter)).count_ones();
    output.line(branch_and_bound((START, bit(board[START]), 1), 0, |&(cell, met, length), best, next| {
        next.stands_on(cell);
        *best = length.max(*best);
        if *best < most {
            board.around(cell, &FOUR_WAYS).for_each(|(cell, letter)| {
                next.push_if(met & bit(letter) == 0, (cell, met | bit(letter), length + 1));
            });
        }
    }));
    Ok(())
}
