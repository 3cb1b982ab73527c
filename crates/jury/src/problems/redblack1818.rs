//! How many tiles can be reached from `@`? The width comes before the height.

use anyhow::Result;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let (columns, rows) = (input.within(1..=20)?, input.within(1..=20)?);
    input.maze(rows, columns, ".#", "@").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let room = dice.sketch(1..=20, 1..=20, '.').walls('#').mark("@");
    format!("{} {}\n{room}", room.columns, room.rows)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [columns, rows] = input.numbers()?;
    let room = input.picture(rows, columns)?;
    Ok(format!("{}\n", room.map(|cell| cell != '#').region(room.find('@')?).len()))
}
