//! The best way to cut a number so that the pieces' sum keeps to a target. Zeros make ties, so they are common.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_cases(1..=20).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    for _ in 0..2 {
        ensure!(
            !input.word_of(1..=6, |digit| digit.is_ascii_digit())?.starts_with('0'),
            "a number starts with 0"
        );
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let first = dice.number(1..=9);
    let rest = dice.list(0..=5, |dice| if dice.chance(0.25) { 0 } else { dice.number(0..=9) });
    let number = rest.iter().fold(first, |number, digit| number * 10 + digit);
    // A target is at or next to the sum of some cutting, unless it is anything.
    let sum: usize = dice.pick(&cuttings(&number.to_string())).iter().sum();
    let wanted = if dice.chance(0.2) { dice.number(1..=999_999) } else { sum + dice.number(0..=2) - 1 };
    format!("{} {number}\n", dice.aimed(1..=999_999, wanted))
}

fn cuttings(digits: &str) -> Vec<Vec<usize>> {
    if digits.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for length in 1..=digits.len() {
        let piece = digits[..length].parse().unwrap_or(0);
        all.extend(cuttings(&digits[length..]).iter().map(|rest| [&[piece], &rest[..]].concat()));
    }
    all
}

fn solve(input: &mut Reader) -> Result<String> {
    let [target, number] = input.numbers()?;
    ensure!(number < 1_000_000, "{number} has more than six digits");
    let sums = cuttings(&number.to_string()).into_iter().map(|pieces| (pieces.iter().sum::<usize>(), pieces));
    Ok(match &sums.filter(|&(sum, _)| sum <= target).max_set_by_key(|&(sum, _)| sum)[..] {
        [] => "error\n".to_owned(),
        [(sum, pieces)] => format!("{sum} {}\n", pieces.iter().join(" ")),
        _ => "rejected\n".to_owned(),
    })
}
