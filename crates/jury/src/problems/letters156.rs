//! The longest walk from the top left that meets no letter twice.

use anyhow::Result;

use crate::floor::Place;
use crate::{Dice, Jury, Picture, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.sized_maze(1..=20, &String::from_iter('A'..='Z'), "").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let count = dice.size(1..=26);
    let letters: String = if dice.chance(0.3) {
        ('A'..='Z').rev().take(count).collect()
    } else {
        ('A'..='Z').take(count).collect()
    };
    let board = dice.sketch(1..=20, 1..=20, 'A').sprinkle(&letters, 1.0..=1.0).finish();
    format!("{} {}\n{board}", board.rows, board.columns)
}

fn longest(board: &Picture, place: Place, used: &mut [bool; 128]) -> usize {
    let letter = board[place] as usize;
    if used[letter] {
        return 0;
    }
    used[letter] = true;
    let onward = board.around(place).map(|next| longest(board, next, used)).max();
    used[letter] = false;
    1 + onward.unwrap_or(0)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    Ok(format!("{}\n", longest(&input.picture(rows, columns)?, (0, 0), &mut [false; 128])))
}
