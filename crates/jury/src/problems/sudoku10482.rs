//! Sudokus that have one solution each.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::{Dice, Jury, Reader, sudoku};

pub const JURY: Jury = Jury::closed_by("end", generate, solve).with_bulk(300);

fn generate(dice: &mut Dice) -> String {
    let blanks = if dice.chance(0.3) { 64 } else { dice.size(0..=64) };
    let board = sudoku::puzzle(&mut crate::random(dice.number(0..=1_000_000) as u64), blanks, 1);
    board.iter().join("").replace('0', ".") + "\n"
}

fn solve(input: &mut Reader) -> Result<String> {
    let symbols = input.picture(1, 81)?.cells;
    let board = std::array::from_fn(|cell| symbols[cell].to_digit(10).unwrap_or(0) as usize);
    let mut answer = None;
    sudoku::solutions(board, |full| {
        answer = Some(full.iter().join("") + "\n");
        false
    });
    answer.context("a sudoku has no solution")
}
