//! Any knight's tour of a chessboard, from a given square.

use crate::tour::{check, solve};
use crate::{Dice, Jury};

pub const JURY: Jury = Jury::closed_by("-1", generate, solve::<8, 8>).with_checker(check::<8, 8>);

fn generate(dice: &mut Dice) -> String {
    format!("{}\n", dice.number(1..=64))
}
