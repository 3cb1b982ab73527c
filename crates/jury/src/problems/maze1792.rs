//! Is there a way from A to B? An end may lie on a wall, and A may be B.

use anyhow::Result;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let side = input.within(1..=100)?;
    input.maze(side, side, ".#", "")?;
    input.several(4, 0..=side - 1).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let maze = dice.square(1..=100, '.').walls('#').finish();
    let [a, b] = [(); 2].map(|()| {
        let cell = if dice.chance(0.12) { '#' } else { '.' };
        dice.place(&maze, cell)
    });
    let b = if dice.chance(0.15) { a } else { b };
    format!("{}\n{maze}{} {} {} {}\n", maze.rows, a.0, a.1, b.0, b.1)
}

fn solve(input: &mut Reader) -> Result<String> {
    let side = input.number()?;
    let floor = input.picture(side, side)?.map(|cell| cell != '#');
    let mut end = || anyhow::Ok(floor.step((0, 0), (input.number()?, input.number()?)));
    let is_connected = match (end()?, end()?) {
        (Some(a), Some(b)) => floor.distance(a, b).is_some(),
        _ => false,
    };
    Ok(if is_connected { "YES\n" } else { "NO\n" }.to_owned())
}
