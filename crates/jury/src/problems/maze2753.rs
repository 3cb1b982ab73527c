//! The cells on a shortest route between two corners, both counted. There always is one.

use anyhow::{Context, Result, ensure};

use crate::{Dice, Jury, Picture, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    ensure!(moves(&input.sized_maze(1..=40, ".#", "")?).is_some(), "no route joins the corners");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let mut maze = dice.sketch(1..=40, 1..=40, '.').walls('#').finish();
    for corner in [(0, 0), (maze.rows - 1, maze.columns - 1)] {
        maze[corner] = '.';
    }
    dice.require(moves(&maze).is_some());
    format!("{} {}\n{maze}", maze.rows, maze.columns)
}

fn moves(maze: &Picture) -> Option<usize> {
    maze.map(|cell| cell != '#').distance((0, 0), (maze.rows - 1, maze.columns - 1))
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    Ok(format!("{}\n", moves(&input.picture(rows, columns)?).context("there is no route")? + 1))
}
