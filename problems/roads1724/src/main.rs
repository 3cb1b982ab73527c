//! Bailian 1724, ROADS: the shortest way to the last city whose tolls can be paid.
//!
//! A state is a city and the coins left. There can be a million, so A* picks among them, guided by
//! easier problems that leave the coins out.

mod way_on;

use search_core::prelude::*;

use self::way_on::{Road, WayOn};

const MOST_CITIES: usize = 1000;
const MOST_ROADS: usize = 1_000_000;
const MOST_COINS: usize = 1_000_000;
const LARGEST: u16 = 10_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let coins = input.read("K", 0..=MOST_COINS)? as i32;
    let (last, count) = (input.read("N", 1..=MOST_CITIES)?, input.read("R", 0..=MOST_ROADS)?);
    let roads = input.edges(1..=last, count, |line| {
        Ok(Road { length: line.read("a length", 0..=LARGEST)?, toll: line.read("a toll", 0..=LARGEST)? })
    })?;
    let way_on = WayOn::new(&roads, coins);

    // For each city, the arrival with the most coins so far, and its length. It beats many others.
    let mut richest = vec![(-1, 0); last + 1];
    let search = cheapest(Hashed, (1, coins), |&(city, left), next| {
        looks_like!(next, ("city ", city, ", coins: ", left));
        let length = next.depth() as u64;
        if left > richest[city].0 {
            richest[city] = (left, length);
        } else if length >= richest[city].1 {
            return;
        }
        for &(to, road) in roads.from(city) {
            let (left, further) = (left - i32::from(road.toll), u64::from(road.length));
            let is_beaten = (left <= richest[to].0) & (length + further >= richest[to].1);
            next.push_if((left >= way_on.least_tolls(to)) & !is_beaten, ((to, left), further));
        }
    });
    let search = search.guided_by(|&(city, left)| way_on.least_length(city, left));
    output.line_or(search.to_any(|&(city, _)| city == last), -1);
    Ok(())
}
