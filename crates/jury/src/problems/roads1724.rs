//! The shortest way whose tolls can be paid. Short roads are often dear, so that the coins matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use anyhow::{Result, ensure};

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

/// The judge accepts the textbook's depth-first search, so its data has no map on which that is slow.
const MOST_TEXTBOOK_STEPS: usize = 3_000_000;

/// The roads out of each city: where to, how long, and for what toll.
type Roads = Vec<Vec<(usize, usize, usize)>>;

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
    let case = format!("{}\n{cities}\n{}\n{}", dice.number(0..=enough), roads.len(), roads.concat());
    // `bench` is there to show how slow a search is, so it gets every map.
    dice.require(dice.is_for_timing() || textbook_is_quick(&case));
    case
}

/// Programs try a city's roads from the first or from the last, so both orders count.
fn textbook_is_quick(case: &str) -> bool {
    let (coins, mut roads) = read(&mut Reader::new(case)).expect("the generator wrote this case");
    let is_quick = |roads: &Roads| {
        let (shortest, on_way) = (vec![vec![usize::MAX; coins + 1]; roads.len()], vec![false; roads.len()]);
        let mut search = Textbook { roads, coins, best: usize::MAX, shortest, on_way, steps: 0 };
        search.visit(1, 0, 0);
        search.steps <= MOST_TEXTBOOK_STEPS
    };
    is_quick(&roads) && {
        roads.iter_mut().for_each(|from_city| from_city.reverse());
        is_quick(&roads)
    }
}

/// Depth-first search that remembers the `shortest` way to each city for each sum of tolls.
struct Textbook<'a> {
    roads: &'a Roads,
    coins: usize,
    best: usize,
    shortest: Vec<Vec<usize>>,
    on_way: Vec<bool>,
    steps: usize,
}

impl Textbook<'_> {
    fn visit(&mut self, city: usize, way: usize, spent: usize) {
        self.steps += 1;
        if self.steps > MOST_TEXTBOOK_STEPS || self.on_way[city] || spent > self.coins {
            return;
        }
        if city == self.roads.len() - 1 {
            self.best = self.best.min(way);
        }
        if way < self.best && way < self.shortest[city][spent] {
            self.shortest[city][spent] = way;
            self.on_way[city] = true;
            for &(to, length, toll) in &self.roads[city] {
                self.visit(to, way + length, spent + toll);
            }
            self.on_way[city] = false;
        }
    }
}

/// The coins, and the roads. Cities count from 1.
fn read(input: &mut Reader) -> Result<(usize, Roads)> {
    let [coins, cities, count] = input.numbers()?;
    let mut roads = vec![Vec::new(); cities + 1];
    for _ in 0..count {
        let [from, to, length, toll] = input.numbers()?;
        ensure!(from.max(to) <= cities, "a road leaves the map");
        roads[from].push((to, length, toll));
    }
    Ok((coins, roads))
}

/// Dijkstra's search over a city and the coins spent. A city is left again only with fewer spent.
fn solve(input: &mut Reader) -> Result<String> {
    let (coins, roads) = read(input)?;
    let cities = roads.len() - 1;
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
