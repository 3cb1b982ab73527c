//! OpenJudge 156, LETTERS: the longest walk that meets no letter twice.
//!
//! A state is a cell and the set of letters met. A walk that has every letter within
//! its reach cannot be beaten, and ends the search.

use search_core::prelude::*;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const START: Cell = Cell::new(0, 0);

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let board = input.characters(size, LETTERS)?;
    let most = letters_within_reach(&board);
    let longest = branch_and_bound((START, bit(board[START])), 0, |&(cell, met), longest, next| {
        next.stands_on(cell);
        looks_like!(next, char::from(board[cell]), on board);
        let length = next.depth() + 1;
        mark_as!(next, Best if length > *longest);
        *longest = length.max(*longest);
        if *longest < most {
            board.around(cell, &FOUR_WAYS).for_each(|(cell, letter)| {
                next.push_if(met & bit(letter) == 0, (cell, met | bit(letter)));
            });
        }
    });
    output.line(longest);
    Ok(())
}

/// No walk has as many steps as there are letters.
fn letters_within_reach(board: &Matrix<u8>) -> usize {
    let corner = Size::new(LETTERS.len(), LETTERS.len());
    let near = corner.cells().filter(|cell| cell.distance(START) < LETTERS.len());
    near.filter_map(|cell| board.get(cell)).fold(0, |set, &letter| set | bit(letter)).count_ones() as usize
}

fn bit(letter: u8) -> u32 {
    1 << (letter - b'A')
}
