//! The fewest moves from the hero to the medicine. The start is not counted.

use anyhow::Result;

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.sized_maze(1..=20, ".#", "@*").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let island = dice.sketch(1..=20, 1..=20, '.').walls('#').mark("@*");
    format!("{} {}\n{island}", island.rows, island.columns)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let island = input.picture(rows, columns)?;
    Ok(length_or(island.map(|cell| cell != '#').distance(island.find('@')?, island.find('*')?), "-1"))
}
