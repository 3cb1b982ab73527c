//! The fewest groups of numbers that are coprime in pairs.
//!
//! Products of a few small primes make first-fit fail, and large primes overflow a group's product.

use anyhow::Result;
use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::colouring::fewest_colours;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

const SMALL_PRIMES: [usize; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];
const LARGE_PRIMES: [usize; 10] = [9973, 9967, 9949, 9941, 9931, 9929, 9923, 9907, 9901, 9887];

fn validate(input: &mut Reader) -> Result<()> {
    let count = input.within(1..=10)?;
    input.several(count, 1..=10_000).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let (style, pool) = (dice.random.random_range(0..8), dice.random.random_range(4..=9));
    let numbers = dice.list(1..=10, |dice| {
        let random = &mut dice.random;
        let (primes, factors) = match style {
            0 => return dice.number(1..=10_000),
            1 => (&LARGE_PRIMES[..], 1),
            2 => (&SMALL_PRIMES[..pool], random.random_range(0..=3)),
            _ => (&SMALL_PRIMES[..pool], 2),
        };
        let product = primes.choose_multiple(random, factors).product();
        dice.aimed(1..=10_000, product)
    });
    format!("{}\n{}\n", numbers.len(), numbers.iter().join(" "))
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn solve(input: &mut Reader) -> Result<String> {
    let numbers: Vec<usize> = (0..input.number()?).map(|_: usize| input.number()).try_collect()?;
    Ok(format!("{}\n", fewest_colours(numbers.len(), |a, b| gcd(numbers[a], numbers[b]) > 1)))
}
