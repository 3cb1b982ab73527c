//! The fewest steps and doublings from the farmer to the cow. The best way may pass her and come back.

use anyhow::Result;

use crate::search::{fewest_steps, length_or};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.several(2, 0..=100_000).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let far = dice.size(0..=100_000);
    let reach = if dice.chance(0.4) { far.min(3) } else { far };
    let near = dice.number(0..=reach);
    if dice.chance(0.15) { format!("{far} {near}\n") } else { format!("{near} {far}\n") }
}

fn solve(input: &mut Reader) -> Result<String> {
    let [farmer, cow] = input.numbers()?;
    let mut unseen = vec![true; 2 * farmer.max(cow) + 2];
    let is_new = |at: usize| unseen.get_mut(at).is_some_and(std::mem::take);
    Ok(length_or(
        fewest_steps(farmer, is_new, |at| [at.wrapping_sub(1), at + 1, 2 * at], |at| at == cow),
        "-1",
    ))
}
