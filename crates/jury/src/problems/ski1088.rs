//! The longest slope. Maps have many equal heights, or are hillsides, or have one slope that winds through
//! every cell. The solver takes the cells from the lowest up, so it needs no stack.

use anyhow::Result;
use itertools::Itertools;
use rand::Rng;

use crate::{Dice, Grid, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

const LONGEST_SIDE: usize = 100;
const HIGHEST: usize = 10_000;
/// The heights of a larger map come from one seed. That keeps its record small.
const MOST_DRAWN: usize = 150;

fn validate(input: &mut Reader) -> Result<()> {
    let (rows, columns) = (input.within(1..=LONGEST_SIDE)?, input.within(1..=LONGEST_SIDE)?);
    input.several(rows * columns, 0..=HIGHEST).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let (rows, columns) = (dice.size(1..=LONGEST_SIDE), dice.size(1..=LONGEST_SIDE));
    let (winds, is_hillside, roughness) = (dice.chance(0.1), dice.chance(0.3), dice.pick(&[3, 9, HIGHEST]));
    let mut random = crate::random(dice.number(0..=1_000_000) as u64);
    let map = Grid::from_fn(rows, columns, |(row, column)| {
        if winds {
            return HIGHEST - row * columns - if row % 2 == 0 { column } else { columns - 1 - column };
        }
        let is_drawn = rows * columns <= MOST_DRAWN;
        let bump = if is_drawn { dice.number(0..=roughness) } else { random.random_range(0..=roughness) };
        HIGHEST.min(bump + if is_hillside { 4 * (rows + columns - row - column) } else { 0 })
    });
    format!("{rows} {columns}\n{}\n", map.lines().map(|row| row.iter().join(" ")).join("\n"))
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let map: Grid<i64> = input.grid(rows, columns, Reader::number)?;
    let mut longest = map.map(|_| 0);
    for place in map.places().sorted_by_key(|&place| map[place]) {
        let lower = map.around(place).filter(|&next| map[next] < map[place]);
        longest[place] = 1 + lower.map(|next| longest[next]).max().unwrap_or(0);
    }
    Ok(format!("{}\n", longest.cells.into_iter().fold(0, usize::max)))
}
