//! The fewest different unit fractions that make a/b, with the least largest denominator.
//!
//! Iterative deepening, with the last two terms found from the divisors of a square. Of tied sums it gives
//! the first in dictionary order, as the book's data does. The checker takes any.

use std::iter::successors;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader, Ruling};

pub const JURY: Jury = Jury::single(generate, solve).with_checker(check).with_validator(validate);

/// The judge's answers have no larger denominator, and published solutions count on it.
const LARGEST: u128 = 10_000_000;
/// No input is made on which the textbook's search tries more denominators.
const MOST_TRIES: u128 = 2_000_000;

fn validate(input: &mut Reader) -> Result<()> {
    let a = input.within(1..=998)?;
    let b = input.within(a + 1..=999)?;
    ensure!(!b.is_multiple_of(a), "it is a unit fraction already, and published solutions disagree on those");
    ensure!(is_plain(a as u128, b as u128), "the answer is too large for the textbook's search");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let b = dice.size(3..=999);
    // Fractions just under 1 take the most terms.
    let a = if dice.chance(0.2) { b - dice.number(1..=3.min(b - 2)) } else { dice.number(2..=b - 1) };
    dice.require(!b.is_multiple_of(a) && is_plain(a as u128, b as u128));
    format!("{a} {b}\n")
}

/// Whether the textbook's search, which tries each denominator in turn, soon finds the answer.
fn is_plain(a: u128, b: u128) -> bool {
    let best = best_sum(a, b);
    best.last() < Some(&LARGEST) && tries_left((a, b), best.len() as u128, 0, MOST_TRIES).is_some()
}

/// What is left of `tries` after that search for so many `terms` with denominators above `last`.
fn tries_left((a, b): (u128, u128), terms: u128, last: u128, tries: u128) -> Option<u128> {
    let mut denominators = last.max(b / a) + 1..LARGEST.min(terms * b / a + 1);
    let tries = tries.checked_sub(denominators.end.saturating_sub(denominators.start))?;
    if terms <= 2 {
        return Some(tries);
    }
    denominators.try_fold(tries, |tries, x| tries_left(less((a, b), x)?, terms - 1, x, tries))
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// What is left of a/b without 1/x, in its lowest terms.
fn less((a, b): (u128, u128), x: u128) -> Option<(u128, u128)> {
    let (a, b) = (a.checked_mul(x)?.checked_sub(b)?, b.checked_mul(x)?);
    let common = gcd(a, b);
    Some((a / common, b / common))
}

/// The divisors of b * b that are less than b.
fn small_divisors(b: u64) -> Vec<u64> {
    let (mut divisors, mut rest, mut factor) = (vec![1u64], b, 1);
    while rest > 1 {
        factor = if factor * factor > rest { rest } else { factor + 1 };
        let mut times = 0;
        while rest % factor == 0 {
            (rest, times) = (rest / factor, times + 2);
        }
        if times == 0 {
            continue;
        }
        for at in 0..divisors.len() {
            let multiples = successors(Some(divisors[at]), |multiple| multiple.checked_mul(factor));
            divisors.extend(multiples.skip(1).take(times).take_while(|&multiple| multiple < b));
        }
    }
    divisors
}

fn search((a, b): (u128, u128), left: u128, terms: &mut Vec<u128>, best: &mut Vec<u128>) {
    let (last, to_beat) = (*terms.last().unwrap_or(&0), *best.last().unwrap_or(&u64::MAX.into()));
    if a * to_beat < left * b || (left == 2 && b > to_beat * to_beat) {
        return;
    }
    if left == 2 {
        // a/b = 1/x + 1/y means that (ax - b)(ay - b) = b * b.
        let fitting =
            small_divisors(b as u64).into_iter().filter(|d| (b as u64 + d).is_multiple_of(a as u64));
        let pair = fitting.max().map(u128::from).map(|d| [(b + d) / a, (b + b * b / d) / a]);
        // Sums come in reverse dictionary order, so a tie wins too.
        if let Some(pair) = pair.filter(|&[x, y]| last < x && y <= to_beat) {
            *best = [&terms[..], &pair].concat();
        }
        return;
    }
    for x in (last.max(b / a) + 1..=left * b / a).rev() {
        terms.push(x);
        search(less((a, b), x).expect("1/x is less than a/b"), left - 1, terms, best);
        terms.pop();
    }
}

fn best_sum(a: u128, b: u128) -> Vec<u128> {
    let (mut best, mut count) = (if b.is_multiple_of(a) { vec![b / a] } else { Vec::new() }, 1);
    while best.is_empty() {
        count += 1;
        search((a / gcd(a, b), b / gcd(a, b)), count, &mut Vec::new(), &mut best);
    }
    best
}

fn read(input: &mut Reader) -> Result<(u128, u128)> {
    let (a, b) = (input.number()?, input.number()?);
    ensure!(0 < a && a < b && b <= 1000, "the fraction must have 0 < a < b <= 1000");
    Ok((a, b))
}

fn solve(input: &mut Reader) -> Result<String> {
    let (a, b) = read(input)?;
    Ok(best_sum(a, b).iter().join(" ") + "\n")
}

/// The first thing that is wrong with these `terms`. They must make a sum before it can be a poor one.
fn fault((a, b): (u128, u128), terms: &[u128]) -> Option<String> {
    let Some(largest) = terms.last() else { return Some("there are no denominators".to_owned()) };
    if let Some((x, y)) = terms.iter().tuple_windows().find(|(x, y)| x >= y) {
        return Some(format!("each denominator must be larger than the one before, but {y} follows {x}"));
    }
    let best = best_sum(a, b);
    if terms.iter().try_fold((a, b), |rest, &x| less(rest, x)) != Some((0, 1)) {
        // The greedy method's denominators can be too large to add up.
        if terms.iter().try_fold(b, |product, &x| product.checked_mul(x)).is_none() {
            return Some(format!(
                "that is not the best sum for {a}/{b}, which is `{}`",
                best.iter().join(" ")
            ));
        }
        return Some(format!("1/{} is not {a}/{b}", terms.iter().join(" + 1/")));
    }
    let flaw = if terms.len() > best.len() {
        "fewer terms will do"
    } else if Some(largest) > best.last() {
        "its last denominator can be smaller"
    } else {
        return None;
    };
    Some(format!("the sum is {a}/{b}, but {flaw}, as in `{}`", best.iter().join(" ")))
}

fn check(input: &str, output: &str) -> Result<Ruling> {
    let fraction = read(&mut Reader::new(input))?;
    let Ok(terms) = output.split_whitespace().map(str::parse).collect::<Result<Vec<u128>, _>>() else {
        return Ok(Ruling::Wrong(
            "print only the denominators, as positive numbers of up to 38 digits".to_owned(),
        ));
    };
    Ok(match fault(fraction, &terms) {
        Some(fault) => Ruling::Wrong(fault),
        None if output.trim().contains('\n') => {
            Ruling::Presentation("the denominators must be on one line".to_owned())
        }
        None => Ruling::Accepted,
    })
}
