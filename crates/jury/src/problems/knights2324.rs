//! The fewest jumps that sort the knights, by IDA* with the knights on wrong squares. Boards lie on
//! both sides of the bound of 15.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve)
    .with_cases(1..=10)
    .with_most_cases(10)
    .with_bulk(1000)
    .with_validator(validate);

const GOAL: &str = "111110111100*110000100000";

fn jumps(hole: usize, before: usize) -> impl Iterator<Item = usize> {
    let is_jump = move |from: usize| (from / 5).abs_diff(hole / 5) * (from % 5).abs_diff(hole % 5) == 2;
    (0..25).filter(move |&from| is_jump(from) && from != before)
}

fn is_sorted(board: &[char]) -> bool {
    board.iter().copied().eq(GOAL.chars())
}

fn validate(input: &mut Reader) -> Result<()> {
    let board = input.maze(5, 5, "01", "*")?;
    ensure!(board.all('1').count() == 12, "there must be 12 knights of each colour");
    ensure!(
        !is_sorted(&board.cells),
        "the knights are sorted already, and published solutions disagree on that"
    );
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let (mut board, mut hole, mut before) = (GOAL.chars().collect_vec(), 12, 12);
    let least = dice.pick(&[1, 14]);
    for choice in dice.list(least..=30, |dice| dice.number(0..=839)) {
        let squares = jumps(hole, before).collect_vec();
        (before, hole) = (hole, squares[choice % squares.len()]);
        board.swap(before, hole);
    }
    dice.require(!is_sorted(&board));
    board.chunks(5).map(|row| row.iter().join("") + "\n").collect()
}

fn is_within(board: &mut [char], hole: usize, before: usize, left: usize) -> bool {
    let wrong = board.iter().zip(GOAL.chars()).filter(|&(&has, wants)| has != '*' && has != wants).count();
    if wrong == 0 || wrong > left {
        return wrong == 0;
    }
    jumps(hole, before).any(|from| {
        board.swap(hole, from);
        let is_solved = is_within(board, from, hole, left - 1);
        board.swap(hole, from);
        is_solved
    })
}

fn solve(input: &mut Reader) -> Result<String> {
    let mut board = input.picture(5, 5)?.cells;
    let hole = board.iter().position(|&square| square == '*').context("the board has no hole")?;
    Ok(length_or((0..=15).find(|&most| is_within(&mut board, hole, hole, most)), "-1"))
}
