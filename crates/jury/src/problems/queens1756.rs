//! The solution of eight queens that has a given rank. Ranks and columns start at 1.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::queens::solutions;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve).with_cases(1..=92).with_validator(validate);

static SOLUTIONS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(solutions);

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=92).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    format!("{}\n", dice.number(1..=92))
}

fn solve(input: &mut Reader) -> Result<String> {
    let rank: usize = input.number()?;
    let columns = SOLUTIONS.get(rank.wrapping_sub(1)).context("no solution has that rank")?;
    Ok(columns.iter().map(|column| column + 1).join("") + "\n")
}
