//! Who wins Euclid's game? Many pairs lie near the golden ratio, where the game is longest and the winner changes.
//!
//! The statement gives no bound. Real data passes 10^9 but fits an `int`, so heaps stop where an `int` does.

use anyhow::Result;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_cases(1..=20).with_validator(validate);

const MOST: usize = i32::MAX as usize;

fn validate(input: &mut Reader) -> Result<()> {
    input.several(2, 1..=MOST).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let large = dice.size(1..=MOST);
    let golden = (large as f64 * (5f64.sqrt() - 1.0) / 2.0) as usize;
    let small = if dice.chance(0.3) { golden + dice.number(0..=1) } else { dice.number(1..=large) };
    let small = dice.aimed(1..=large, small);
    if dice.chance(0.5) { format!("{small} {large}\n") } else { format!("{large} {small}\n") }
}

/// Only two moves can win: to take all that may be taken, or one multiple less, which forces the other to.
fn wins(large: u64, small: u64) -> bool {
    small > 0 && (large / small >= 2 || !wins(small, large - small))
}

fn solve(input: &mut Reader) -> Result<String> {
    let (a, b): (u64, u64) = (input.number()?, input.number()?);
    Ok(if wins(a.max(b), a.min(b)) { "win\n" } else { "lose\n" }.to_owned())
}
