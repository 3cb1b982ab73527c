//! The ways to share apples among plates. There may be no cases, and more plates than apples.

use anyhow::Result;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::counted(generate, solve).with_cases(0..=20).with_most_cases(20).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.several(2, 1..=10).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    format!("{} {}\n", dice.number(1..=10), dice.number(1..=10))
}

/// Either some plate is empty, or each can give up an apple.
fn ways(apples: usize, plates: usize) -> u64 {
    match (apples, plates) {
        (0, _) => 1,
        (_, 0) => 0,
        _ if plates > apples => ways(apples, apples),
        _ => ways(apples, plates - 1) + ways(apples - plates, plates),
    }
}

fn solve(input: &mut Reader) -> Result<String> {
    let [apples, plates] = input.numbers()?;
    Ok(format!("{}\n", ways(apples, plates)))
}
