//! A shortest addition chain, by iterative deepening over the sums of any two terms. Any shortest is right.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader, Ruling};

pub const JURY: Jury =
    Jury::closed_by("0", generate, solve).with_checker(check).with_bulk(1000).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=100).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    // Doubling and adding 1 first takes too many steps at 15, and these are as tricky.
    let n = if dice.chance(0.2) { dice.pick(&[15, 23, 39, 43, 77, 95]) } else { dice.size(1..=100) };
    format!("{n}\n")
}

fn extend(chain: &mut Vec<usize>, n: usize, left: usize) -> bool {
    let last = chain[chain.len() - 1];
    if left == 0 || last << left < n {
        return last == n;
    }
    let sums = (0..chain.len()).flat_map(|at| (0..=at).map(move |other| (at, other)));
    let sums = sums.map(|(at, other)| chain[at] + chain[other]).filter(|&sum| last < sum && sum <= n);
    for sum in sums.sorted().dedup().collect_vec().into_iter().rev() {
        chain.push(sum);
        if extend(chain, n, left - 1) {
            return true;
        }
        chain.pop();
    }
    false
}

fn shortest(n: usize) -> Result<Vec<usize>> {
    ensure!(n > 0, "n must be at least 1");
    let (mut chain, mut steps) = (vec![1], 0);
    while !extend(&mut chain, n, steps) {
        steps += 1;
    }
    Ok(chain)
}

fn solve(input: &mut Reader) -> Result<String> {
    Ok(shortest(input.number()?)?.iter().join(" ") + "\n")
}

fn fault(n: usize, fewest: usize, line: &str) -> Option<String> {
    let Ok(chain) = line.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>() else {
        return Some("must be whole numbers".to_owned());
    };
    if chain.first() != Some(&1) || chain.last() != Some(&n) || !chain.is_sorted_by(|a, b| a < b) {
        return Some(format!("must rise from 1 to {n}"));
    }
    let is_a_sum = |term: usize| chain.iter().any(|&part| part < term && chain.contains(&(term - part)));
    if let Some(term) = chain[1..].iter().find(|&&term| !is_a_sum(term)) {
        return Some(format!("has {term}, which is not the sum of two terms before it"));
    }
    (chain.len() != fewest).then(|| format!("must have {fewest} terms, not {}", chain.len()))
}

fn check(input: &str, output: &str) -> Result<Ruling> {
    let (mut input, mut lines) = (Reader::new(input), output.trim_end().lines());
    while !input.closes_with("0") {
        let n = input.number()?;
        if let Some(fault) = fault(n, shortest(n)?.len(), lines.next().unwrap_or("")) {
            return Ok(Ruling::Wrong(format!("the chain for {n} {fault}")));
        }
    }
    Ok(match lines.next() {
        Some(_) => Ruling::Wrong("there are more lines than cases".to_owned()),
        None => Ruling::Accepted,
    })
}
