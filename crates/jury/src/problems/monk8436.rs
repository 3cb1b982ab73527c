//! The least time to the monk with keys taken in order, where a snake takes a minute the first time only.
//!
//! Most mazes are small and full of snakes, so that it matters which are dead when a way is walked twice.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::floor::Place;
use crate::search::{least_cost, length_or};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::closed_by("0 0", generate, solve).with_attempts(1500).with_bulk(10).with_validator(validate);

const KEYS: &str = "123456789";

fn validate(input: &mut Reader) -> Result<()> {
    let (side, keys) = (input.within(1..=100)?, input.within(0..=9)?);
    let maze = input.maze(side, side, &format!(".#S{}", &KEYS[..keys]), "KT")?;
    ensure!(maze.all('S').count() <= 5, "there are more than five snakes");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let keys = dice.size(0..=9);
    let snakes = if dice.chance(0.2) { 0..=3 } else { 4..=5 };
    // The longest walks go from end to end of a corridor for each key.
    let sketch = if keys == KEYS.len() && dice.chance(0.15) {
        dice.square(2..=100, '.').corridor('#', "13579", "T2468K").put("S", snakes)
    } else {
        dice.square(2..=100, '.').walls('#').put("S", snakes).put(&KEYS[..keys], 1..=2)
    };
    let maze = sketch.mark("KT");
    let maze = maze.map(|cell| if KEYS[keys..].contains(cell) { '.' } else { cell });
    format!("{} {keys}\n{maze}", maze.rows)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [side, keys] = input.numbers()?;
    let maze = &input.picture(side, side)?;
    let snakes = &maze.all('S').collect_vec();
    ensure!(snakes.len() <= 5, "there are more than five snakes");
    let mut unseen = vec![maze.map(|cell| [cell != '#'; 32]); keys + 1];
    let moves = |(place, held, dead): (Place, usize, usize)| {
        maze.around(place).map(move |next| {
            let is_due = held < keys && maze[next].to_digit(10) == Some(held as u32 + 1);
            let snake = snakes.iter().position(|&snake| snake == next).map_or(0, |number| 1 << number);
            ((next, held + usize::from(is_due), dead | snake), if snake & !dead == 0 { 1 } else { 2 })
        })
    };
    let time = least_cost(
        (maze.find('K')?, 0, 0),
        |(place, held, dead)| std::mem::take(&mut unseen[held][place][dead]),
        moves,
        |(place, held, _)| maze[place] == 'T' && held == keys,
    );
    Ok(length_or(time, "impossible"))
}
