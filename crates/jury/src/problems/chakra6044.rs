//! The least time to Sasuke, past at most T enemies. T is mostly small, so that it matters where it is spent.

use anyhow::Result;

use crate::floor::Place;
use crate::search::{fewest_steps, length_or};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let (rows, columns) = (input.within(1..=199)?, input.within(1..=199)?);
    input.within(0..=9)?;
    input.maze(rows, columns, "*#", "@+").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let map = dice.sketch(1..=199, 1..=199, '*').walls('#').mark("@+");
    let chakra = if dice.chance(0.8) { dice.pick(&[1, 1, 2, 3]) } else { dice.number(0..=9) };
    format!("{} {} {}\n{map}", map.rows, map.columns, dice.aimed(0..=9, chakra))
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns, chakra] = input.numbers()?;
    let map = &input.picture(rows, columns)?;
    let mut unseen = vec![map.map(|_| true); chakra + 1];
    let time = fewest_steps(
        (map.find('@')?, 0),
        |(place, spent): (Place, usize)| spent <= chakra && std::mem::take(&mut unseen[spent][place]),
        |(place, spent)| map.around(place).map(move |next| (next, spent + usize::from(map[next] == '#'))),
        |(place, _)| map[place] == '+',
    );
    Ok(length_or(time, "-1"))
}
