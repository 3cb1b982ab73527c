//! OpenJudge 2971, 抓住那头牛: the fewest steps and doublings from the farmer to the cow.
//!
//! Two steps after a doubling are one step before it. So, going back from the cow, the way halves
//! wherever it can and steps aside where it cannot, until it walks straight to the farmer.

use search_core::prelude::*;

/// The distance between two such positions fits in 64 bits.
const FURTHEST: i64 = 4_000_000_000_000_000_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let farmer = input.read("N", -FURTHEST..=FURTHEST)?;
    let cow = input.read("K", -FURTHEST..=FURTHEST)?;
    let way_back = cheapest(Hashed, cow, |&x, next| {
        if x % 2 == 0 {
            next.push((x / 2, 1));
        } else {
            next.push((x - 1, 1));
            next.push((x + 1, 1));
        }
    });
    let minutes = way_back.to_best(|&x| Some((x - farmer).abs() as u64));
    output.line(minutes.expect("walking reaches every position"));
    Ok(())
}
