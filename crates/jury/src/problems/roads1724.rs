//! The shortest way whose tolls can be paid. Short roads are often dear, so that the coins matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use anyhow::{Result, ensure};

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    input.within(0..=10_000)?;
    let cities = input.within(2..=100)?;
    for _ in 0..input.within(1..=10_000)? {
        input.several(2, 1..=cities)?;
        input.within(1..=100)?;
        input.within(0..=100)?;
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let cities = dice.size(2..=100);
    // Roads between near cities make a way of many roads.
    let span = dice.pick(&[100, 20, 3, 1]);
    let (dearest, short_is_dear) = (dice.pick(&[100, 100, 3]), dice.chance(0.5));
    let roads = dice.list(1..=(cities * cities * 2).min(10_000), |dice| {
        let from = dice.number(1..=cities);
        let to = dice.number(from.saturating_sub(span).max(1)..=(from + span).min(cities));
        let length = dice.number(1..=100);
        let toll = if short_is_dear { (100 - length) * dearest / 100 } else { dice.number(0..=dearest) };
        format!("{from} {to} {length} {toll}\n")
    });
    let enough = if dice.chance(0.1) { 10_000 } else { dearest * cities.div_ceil(span) };
    format!("{}\n{cities}\n{}\n{}", dice.number(0..=enough), roads.len(), roads.concat())
}

/// Dijkstra's search over a city and the coins spent. A city is left again only with fewer spent.
fn solve(input: &mut Reader) -> Result<String> {
    let [coins, cities, count] = input.numbers()?;
    let mut roads = vec![Vec::new(); cities + 1];
    for _ in 0..count {
        let [from, to, length, toll] = input.numbers()?;
        ensure!(from.max(to) <= cities, "a road leaves the map");
        roads[from].push((to, length, toll));
    }
    let mut least_spent = vec![coins + 1; cities + 1];
    let mut shortest = vec![vec![usize::MAX; coins + 1]; cities + 1];
    let mut todo = BinaryHeap::from([Reverse((0, 0, 1))]);
    while let Some(Reverse((way, spent, city))) = todo.pop() {
        if city == cities {
            return Ok(length_or(Some(way), "-1"));
        }
        if spent < least_spent[city] {
            least_spent[city] = spent;
            for &(to, length, toll) in &roads[city] {
                if spent + toll < least_spent[to] && way + length < shortest[to][spent + toll] {
                    shortest[to][spent + toll] = way + length;
                    todo.push(Reverse((way + length, spent + toll, to)));
                }
            }
        }
    }
    Ok(length_or(None, "-1"))
}
