//! The ways to put k rooks on the `#` squares of a board. With k below n, rows stay empty.
//!
//! The board touches all four sides of its grid.

use anyhow::{Result, ensure};

use crate::{Dice, Jury, Picture, Reader};

pub const JURY: Jury = Jury::closed_by("-1 -1", generate, solve).with_bulk(1000).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let side = input.within(1..=8)?;
    input.within(1..=side)?;
    let board = input.maze(side, side, ".#", "")?;
    for edge in [0, side - 1] {
        ensure!(board.all('#').any(|(row, _)| row == edge), "an outer row is blank");
        ensure!(board.all('#').any(|(_, column)| column == edge), "an outer column is blank");
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let share = if dice.chance(0.1) { 1.0..=1.0 } else { 0.1..=1.0 };
    let board = dice.square(1..=8, '.').sprinkle("#", share).finish();
    let (rows, columns): (Vec<_>, Vec<_>) = board.all('#').unzip();
    dice.require([rows, columns].iter().all(|used| used.contains(&0) && used.contains(&(board.rows - 1))));
    format!("{} {}\n{board}", board.rows, dice.number(1..=board.rows))
}

fn count(board: &Picture, row: usize, rooks: usize, taken: &mut [bool]) -> u64 {
    if rooks == 0 || row == board.rows {
        return u64::from(rooks == 0);
    }
    let mut ways = count(board, row + 1, rooks, taken);
    for column in 0..board.columns {
        if board[(row, column)] == '#' && !taken[column] {
            taken[column] = true;
            ways += count(board, row + 1, rooks - 1, taken);
            taken[column] = false;
        }
    }
    ways
}

fn solve(input: &mut Reader) -> Result<String> {
    let [side, rooks] = input.numbers()?;
    Ok(format!("{}\n", count(&input.picture(side, side)?, 0, rooks, &mut vec![false; side])))
}
