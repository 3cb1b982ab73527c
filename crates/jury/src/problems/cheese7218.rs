//! The least time from the mouse to the cheese.

use anyhow::Result;

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::counted(generate, solve).with_cases(1..=10).with_most_cases(10).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.sized_maze(2..=200, ".#", "SE").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let maze = dice.sketch(2..=200, 2..=200, '.').walls('#').mark("SE");
    format!("{} {}\n{maze}", maze.rows, maze.columns)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let maze = input.picture(rows, columns)?;
    Ok(length_or(maze.map(|cell| cell != '#').distance(maze.find('S')?, maze.find('E')?), "oop!"))
}
