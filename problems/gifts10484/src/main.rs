//! Luogu P10484, 送礼物: the greatest sum of some of the weights that is at most W.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let most: u32 = input.read("W", ..)?;
    let count = input.read("N", 0..=50)?;
    let gifts: Vec<u32> = input.list(count, "a weight", ..)?;
    let (left, right) = gifts.split_at(count / 2);
    output.line_or(best_of_two(&subset_sums(left, most), &subset_sums(right, most), most), 0);
    Ok(())
}
