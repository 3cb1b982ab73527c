//! The best score of a sudoku on a target, by scoring every solution.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::sudoku::{self, Board};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(1500).with_validator(validate);

const FEWEST_CLUES: usize = 24;

fn validate(input: &mut Reader) -> Result<()> {
    let clues = input.several(81, 0..=9)?.into_iter().filter(|&digit| digit > 0).count();
    ensure!(clues >= FEWEST_CLUES, "there are fewer than {FEWEST_CLUES} clues");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let blanks = if dice.chance(0.5) { 81 - FEWEST_CLUES } else { dice.size(0..=81 - FEWEST_CLUES) };
    let most = dice.size(1..=2000);
    let mut board = sudoku::puzzle(&mut crate::random(dice.number(0..=1_000_000) as u64), blanks, most);
    // A stray digit may clash with a clue, or leave no solution in a way that only a search shows.
    if dice.chance(0.25) {
        board[dice.number(0..=80)] = dice.number(1..=9);
    }
    board.chunks(9).map(|row| row.iter().join(" ") + "\n").collect()
}

fn score(board: &Board) -> usize {
    let ring = |cell: usize| (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4));
    (0..81).map(|cell| board[cell] * (10 - ring(cell))).sum()
}

fn solve(input: &mut Reader) -> Result<String> {
    let (board, mut best): (Board, _) = (input.numbers()?, None);
    ensure!(board.iter().all(|&digit| digit <= 9), "a cell holds more than 9");
    sudoku::solutions(board, |full| {
        best = best.max(Some(score(full)));
        true
    });
    Ok(best.map_or("-1\n".to_owned(), |best| format!("{best}\n")))
}
