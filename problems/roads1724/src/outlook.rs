//! What the way on from each city takes at least.
//!
//! Let a coin be worth some length, and find the best ways for length and tolls together. A way that
//! can be paid is no shorter than that best, less the worth of the coins left. This holds at every
//! rate, and says most at the one where the best way from the start can just be paid.

use search_core::prelude::*;

/// A rate is the length that so many coins are worth.
const COINS_A_RATE: i64 = 256;
const HIGHEST_RATE: i64 = 16 * COINS_A_RATE;
/// More than the tolls of any way.
const MANY_COINS: i64 = 1 << 24;
const NO_WAY: i64 = 1 << 60;

#[derive(Clone, Copy)]
pub struct Road {
    pub length: u16,
    pub toll: u16,
}

pub struct Outlook {
    rate: i64,
    /// For each city, the least sums on to the last one.
    tolls: Vec<i64>,
    lengths: Vec<i64>,
    together: Vec<i64>,
}

impl Outlook {
    pub fn new(roads: &Graph<Road>, coins: i64) -> Outlook {
        let back = roads.reversed();
        let least_sums = |for_length, for_toll| {
            let mut sums = vec![NO_WAY; back.nodes().end];
            ways_back(&back, for_length, for_toll).reached().for_each(|(city, sum)| sums[city] = sum as i64);
            sums
        };
        let rate = best_rate(&back, coins).unwrap_or(0);
        Outlook {
            rate,
            tolls: least_sums(0, 1),
            lengths: least_sums(1, 0),
            together: least_sums(COINS_A_RATE, rate),
        }
    }

    pub fn least_tolls(&self, city: usize) -> i64 {
        self.tolls[city]
    }

    pub fn least_length(&self, city: usize, coins: i64) -> u64 {
        let rounded_up = (self.together[city] - self.rate * coins + COINS_A_RATE - 1) / COINS_A_RATE;
        rounded_up.max(self.lengths[city]) as u64
    }
}

/// The search along the roads `back` from the last city, where length and toll count so many times.
fn ways_back(
    back: &Graph<Road>,
    for_length: i64,
    for_toll: i64,
) -> Search<impl Layers<State = usize, Cost = u64> + '_> {
    let price =
        move |road: Road| (for_length * i64::from(road.length) + for_toll * i64::from(road.toll)) as u64;
    cheapest(back.nodes(), back.nodes().end - 1, move |&city, next| {
        next.extend(back.from(city).iter().map(|&(to, road)| (to, price(road))))
    })
}

struct Way {
    length: i64,
    tolls: i64,
}

/// Keeps a way that is too dear and one that can be paid, and tries the rate at which they are
/// equally good, until no way lies between them. `None` if there is no way at all.
fn best_rate(back: &Graph<Road>, coins: i64) -> Option<i64> {
    let best_way = |rate| {
        // The tolls are also added up below the sum, where they can be read off.
        let sum = ways_back(back, COINS_A_RATE * MANY_COINS, rate * MANY_COINS + 1).to(1)? as i64;
        let tolls = sum % MANY_COINS;
        Some(Way { length: (sum / MANY_COINS - rate * tolls) / COINS_A_RATE, tolls })
    };
    let mut dear = best_way(0)?;
    if dear.tolls <= coins {
        return Some(0);
    }
    let mut cheap = best_way(HIGHEST_RATE)?;
    if cheap.tolls > coins {
        return Some(HIGHEST_RATE);
    }
    loop {
        let rate = COINS_A_RATE * (cheap.length - dear.length) / (dear.tolls - cheap.tolls);
        match best_way(rate)? {
            way if way.tolls <= cheap.tolls || way.tolls >= dear.tolls => return Some(rate),
            way if way.tolls <= coins => cheap = way,
            way => dear = way,
        }
    }
}
