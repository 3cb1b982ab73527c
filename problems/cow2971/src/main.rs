//! OpenJudge 2971, 抓住那头牛: the fewest steps and doublings from the farmer to the cow.
//!
//! Two steps back after a doubling are one step back before it. So it never pays to go more than
//! one past the further of the two, and that bounds the space.

use search_core::io::{run, Input, Output, Result};
use search_core::search::fewest_steps;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let farmer: i32 = input.read("N", 0..=1_000_000)?;
    let cow = input.read("K", 0..=1_000_000)?;
    let search = fewest_steps(0..=farmer.max(cow) + 1, farmer, |&x, next| {
        next.push(x - 1);
        next.push(x + 1);
        next.push(2 * x);
    });
    output.line(search.to(cow).expect("walking reaches every position"));
    Ok(())
}
