//! Can four numbers make 24? Many hands here can only by way of a fraction.

use anyhow::Result;
use itertools::Itertools;
use rand::seq::SliceRandom;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::closed_by("0 0 0 0", generate, solve).with_cases(1..=20).with_bulk(2000).with_validator(validate);

const NEED_FRACTIONS: [[usize; 4]; 6] =
    [[1, 5, 5, 5], [3, 3, 8, 8], [3, 3, 7, 7], [4, 4, 7, 7], [1, 3, 4, 6], [1, 6, 6, 8]];

fn validate(input: &mut Reader) -> Result<()> {
    input.several(4, 1..=9).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let mut hand =
        if dice.chance(0.1) { dice.pick(&NEED_FRACTIONS) } else { [(); 4].map(|()| dice.number(1..=9)) };
    hand.shuffle(&mut dice.random);
    hand.iter().map(|&card| dice.aimed(1..=9, card)).join(" ") + "\n"
}

/// Replaces two fractions, each a numerator and a denominator, by one in every way.
fn makes_24(values: &[(i64, i64)]) -> bool {
    if let [(top, bottom)] = *values {
        return top == 24 * bottom;
    }
    (0..values.len()).cartesian_product(0..values.len()).filter(|(i, j)| i != j).any(|(i, j)| {
        let ((a, b), (c, d)) = (values[i], values[j]);
        let others = (0..values.len()).filter(|&k| k != i && k != j).map(|k| values[k]);
        let results = [(a * d + c * b, b * d), (a * d - c * b, b * d), (a * c, b * d), (a * d, b * c)];
        results.iter().any(|&result| result.1 != 0 && makes_24(&others.clone().chain([result]).collect_vec()))
    })
}

fn solve(input: &mut Reader) -> Result<String> {
    let hand = input.numbers::<4>()?.map(|card| (card as i64, 1));
    Ok(if makes_24(&hand) { "YES\n" } else { "NO\n" }.to_owned())
}
