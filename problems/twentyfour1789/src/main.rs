//! OpenJudge 1789, 算24: can four numbers make 24?
//!
//! A move replaces any two values with one result. Values are exact fractions, so nothing is
//! rounded. Hands come again, so each is searched once.

use std::collections::BTreeMap;

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

/// A numerator, and a denominator that is not 0.
type Fraction = (i128, i128);

/// The product of four such numbers fits in a fraction, with room to spare.
const LARGEST: i64 = 1_000_000_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut known = BTreeMap::new();
    while !input.closes_with("0 0 0 0")? {
        let mut hand: Vec<i64> = input.line()?.list(4, "a number", -LARGEST..=LARGEST)?;
        hand.sort_unstable();
        let is_possible = *known.entry(hand.clone()).or_insert_with(|| makes_24(&hand));
        output.line(if is_possible { "YES" } else { "NO" });
    }
    Ok(())
}

fn makes_24(hand: &[i64]) -> bool {
    let mut hands =
        explore(hand.iter().map(|&number| (number.into(), 1)).collect(), |values: &Vec<Fraction>, next| {
            for second in 0..values.len() {
                for first in 0..second {
                    let mut rest = values.clone();
                    let ((a, b), (c, d)) = (rest.remove(second), rest.remove(first));
                    let sums = [(a * d + c * b, b * d), (a * d - c * b, b * d), (c * b - a * d, b * d)];
                    let products = [(a * c, b * d), (a * d, b * c), (b * c, a * d)];
                    let results = sums.iter().chain(&products).filter(|(_, denominator)| *denominator != 0);
                    next.extend(results.map(|&result| [&rest[..], &[result]].concat()));
                }
            }
        });
    hands.any(|values| values.len() == 1 && values[0].0 == 24 * values[0].1)
}
