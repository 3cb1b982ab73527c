//! Any knight's tour of a chessboard, from a given square.

use anyhow::Result;

use crate::tour::{check, solve};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::closed_by("-1", generate, solve::<8, 8>).with_checker(check::<8, 8>).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=64).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    format!("{}\n", dice.number(1..=64))
}
