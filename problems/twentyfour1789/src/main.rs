//! OpenJudge 1789, 算24: can four numbers make 24?
//!
//! A move replaces any two values with one result. Values are exact fractions, so nothing is
//! rounded. Hands come again, so each is searched once.

use std::collections::BTreeMap;

use search_core::prelude::*;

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
    let mut values: Vec<Fraction> = hand.iter().map(|&number| (number.into(), 1)).collect();
    // A state is how many values are left. They are the first ones, and change in place.
    let search = recurse_with(values.len(), &mut values, |&count, values, go| {
        looks_like!(go, Spaced(values[..count].iter().map(|&value| text_of(value))));
        if count == 1 && values[0].0 == 24 * values[0].1 {
            return found(());
        }
        for second in 0..count {
            for first in 0..second {
                let (a, b) = (values[first], values[second]);
                values[second] = values[count - 1];
                for &result in results(a, b).iter().filter(|(_, denominator)| *denominator != 0) {
                    values[first] = result;
                    go.with(count - 1, values)?;
                }
                values[first] = a;
                values[second] = b;
            }
        }
        not_found()
    });
    search.answer().is_some()
}

fn text_of((above, below): Fraction) -> String {
    if above % below == 0 {
        (above / below).to_string()
    } else {
        format!("{}/{}", above * below.signum(), below.abs())
    }
}

/// The sum, both differences, the product and both quotients.
fn results((a, b): Fraction, (c, d): Fraction) -> [Fraction; 6] {
    let (left, right, both) = (a * d, c * b, b * d);
    [
        (left + right, both),
        (left - right, both),
        (right - left, both),
        (a * c, both),
        (left, right),
        (right, left),
    ]
}
