//! Any knight's tour of 5 rows and 6 columns, from a given square.

use anyhow::Result;

use crate::tour::{check, solve};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("-1", generate, solve::<5, 6>)
    .with_checker(check::<5, 6>)
    .with_bulk(2000)
    .with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=30).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    format!("{}\n", dice.number(1..=30))
}
