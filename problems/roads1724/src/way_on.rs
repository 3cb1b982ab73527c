//! What the way on from each city takes at least.
//!
//! Let a coin be worth some length, and find the best ways for length and tolls together. A way that
//! can be paid is no shorter than that best, less the worth of the coins left. This holds at every
//! rate, and says most at the one where the best way from the start can just be paid.

use search_core::prelude::*;

/// A rate is the length that so many coins are worth.
const COINS_A_RATE: i32 = 256;
const HIGHEST_RATE: i64 = 16 * COINS_A_RATE as i64;
/// More than the length or the tolls of any best way.
const MANY: i32 = 1 << 24;

#[derive(Clone, Copy)]
pub struct Road {
    pub length: u16,
    pub toll: u16,
}

/// The best way from a city to the last one.
#[derive(Clone, Copy)]
struct Way {
    length: i32,
    tolls: i32,
}

pub struct WayOn {
    shortest: Vec<Way>,
    cheapest: Vec<Way>,
    rate: i32,
    best_at_rate: Vec<Way>,
}

impl WayOn {
    pub fn new(roads: &Graph<Road>, coins: i32) -> WayOn {
        let back = roads.reversed();
        let (shortest, cheapest) = (best_ways(&back, MANY, 1), best_ways(&back, 1, MANY));
        // Keep a way that is too dear and one that can be paid, and try the rate at which they are
        // equally good, until no way lies between them.
        let (mut dear, mut cheap) = (shortest[1], cheapest[1]);
        let (mut rate, mut best_at_rate) = (0, shortest.clone());
        while cheap.tolls <= coins && coins < dear.tolls {
            let even = i64::from(COINS_A_RATE) * i64::from(cheap.length - dear.length)
                / i64::from(dear.tolls - cheap.tolls);
            rate = even.min(HIGHEST_RATE) as i32;
            best_at_rate = best_ways(&back, COINS_A_RATE, rate);
            match best_at_rate[1] {
                way if way.tolls <= cheap.tolls || way.tolls >= dear.tolls => break,
                way if way.tolls <= coins => cheap = way,
                way => dear = way,
            }
        }
        WayOn { shortest, cheapest, rate, best_at_rate }
    }

    pub fn least_tolls(&self, city: usize) -> i32 {
        self.cheapest[city].tolls
    }

    pub fn least_length(&self, city: usize, coins: i32) -> u64 {
        let Way { length, tolls } = self.best_at_rate[city];
        let worth = i64::from(self.rate) * i64::from(coins - tolls);
        let at_least = i64::from(length) - worth.div_euclid(COINS_A_RATE.into());
        at_least.max(self.shortest[city].length.into()) as u64
    }
}

/// The ways along the roads `back` from the last city, where length and toll count so many times.
fn best_ways(back: &Graph<Road>, for_length: i32, for_toll: i32) -> Vec<Way> {
    let price = |way: Way| for_length as u64 * way.length as u64 + for_toll as u64 * way.tolls as u64;
    let mut ways = vec![Way { length: MANY, tolls: MANY }; back.nodes().end];
    let last = ways.len() - 1;
    ways[last] = Way { length: 0, tolls: 0 };
    let search = cheapest(back.nodes(), last, |&city, next| {
        let here = ways[city];
        for &(to, road) in back.from(city) {
            let way = Way {
                length: here.length + i32::from(road.length),
                tolls: here.tolls + i32::from(road.toll),
            };
            if price(way) < price(ways[to]) {
                ways[to] = way;
                next.push((to, price(way) - price(here)));
            }
        }
    });
    search.reached().for_each(drop);
    ways
}
