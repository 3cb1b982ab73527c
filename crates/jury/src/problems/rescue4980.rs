//! The least time to the princess, where a guard takes one more. Guards are many, so that ways around them pay.

use anyhow::Result;

use crate::search::{least_cost, length_or};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.sized_maze(1..=200, "@x#", "ra").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let prison = dice.sketch(1..=200, 1..=200, '@').walls('#').sprinkle("x", 0.0..=0.7).mark("ra");
    format!("{} {}\n{prison}", prison.rows, prison.columns)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let prison = input.picture(rows, columns)?;
    let mut unseen = prison.map(|cell| cell != '#');
    let time = least_cost(
        prison.find('r')?,
        |place| std::mem::take(&mut unseen[place]),
        |place| prison.around(place).map(|next| (next, if prison[next] == 'x' { 2 } else { 1 })),
        |place| prison[place] == 'a',
    );
    Ok(length_or(time, "Impossible"))
}
