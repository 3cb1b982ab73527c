//! Sudokus that have one solution each.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Picture, Reader, sudoku};

pub const JURY: Jury =
    Jury::closed_by("end", generate, solve).with_attempts(2500).with_bulk(300).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let symbols = input.maze(1, 81, ".123456789", "")?;
    let mut count = 0;
    sudoku::solutions(board_of(&symbols), |_| {
        count += 1;
        count < 2
    });
    ensure!(count == 1, "a sudoku must have exactly one solution");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let blanks = if dice.chance(0.3) { 64 } else { dice.size(0..=64) };
    let board = sudoku::puzzle(&mut crate::random(dice.number(0..=1_000_000) as u64), blanks, 1);
    board.iter().join("").replace('0', ".") + "\n"
}

fn board_of(line: &Picture) -> sudoku::Board {
    std::array::from_fn(|cell| line[(0, cell)].to_digit(10).unwrap_or(0) as usize)
}

fn solve(input: &mut Reader) -> Result<String> {
    let board = board_of(&input.picture(1, 81)?);
    let mut answer = None;
    sudoku::solutions(board, |full| {
        answer = Some(full.iter().join("") + "\n");
        false
    });
    answer.context("a sudoku has no solution")
}
