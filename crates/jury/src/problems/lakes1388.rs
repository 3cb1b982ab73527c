//! The number of lakes, where cells that touch at a corner are joined.

use anyhow::Result;
use itertools::iproduct;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.sized_maze(1..=100, "W.", "").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    // Water as a maze's walls makes many lakes, and as its floor one that winds.
    let (plain, wall) = if dice.chance(0.4) { ('W', '.') } else { ('.', 'W') };
    let field = dice.sketch(1..=100, 1..=100, plain).walls(wall).finish();
    format!("{} {}\n{field}", field.rows, field.columns)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let (mut wet, mut lakes) = (input.picture(rows, columns)?.map(|cell| cell == 'W'), 0);
    for start in wet.places() {
        lakes += usize::from(wet[start]);
        let mut todo = vec![start];
        while let Some(place) = todo.pop() {
            if std::mem::take(&mut wet[place]) {
                todo.extend(iproduct!(-1..=1, -1..=1).filter_map(|way| wet.step(place, way)));
            }
        }
    }
    Ok(format!("{lakes}\n"))
}
