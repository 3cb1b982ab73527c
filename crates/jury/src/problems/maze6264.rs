//! The fewest moves from `S` to `T`. The statement has no output for a maze without a route, so each has one.

use anyhow::{Context, Result};

use crate::{Dice, Jury, Picture, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    moves(&input.sized_maze(1..=100, ".#", "ST")?).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let maze = dice.sketch(1..=100, 1..=100, '.').walls('#').mark("ST");
    dice.require(moves(&maze).is_ok());
    format!("{} {}\n{maze}", maze.rows, maze.columns)
}

fn moves(maze: &Picture) -> Result<usize> {
    maze.map(|cell| cell != '#').distance(maze.find('S')?, maze.find('T')?).context("there is no route")
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    Ok(format!("{}\n", moves(&input.picture(rows, columns)?)?))
}
