//! The sign triangles with as many pluses as minuses. A query may come again, which a solution must afford.

use std::sync::OnceLock;

use anyhow::{Context, Result};

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0", generate, solve).with_bulk(100).with_validator(validate);

static COUNTS: [OnceLock<usize>; 25] = [const { OnceLock::new() }; 25];

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=24).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let longest = dice.size(1..=24);
    format!("{}\n", if dice.chance(0.5) { dice.number(1..=longest) } else { longest })
}

/// Tries every top row, with a set bit for a minus.
fn count(side: u32) -> usize {
    let signs = side * (side + 1) / 2;
    let is_even = |&top: &u32| {
        let (mut row, mut minuses) = (top, 0);
        for length in (0..side).rev() {
            minuses += row.count_ones();
            row = (row ^ row >> 1) & ((1 << length) - 1);
        }
        2 * minuses == signs
    };
    if signs % 2 == 1 { 0 } else { (0..1 << side).filter(is_even).count() }
}

fn solve(input: &mut Reader) -> Result<String> {
    let side: u32 = input.number()?;
    let known = COUNTS.get(side as usize).context("n is at most 24")?;
    Ok(format!("{side} {}\n", known.get_or_init(|| count(side))))
}
