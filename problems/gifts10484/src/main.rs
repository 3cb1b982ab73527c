//! Luogu P10484, 送礼物: the greatest sum of some of the weights that is at most W.
//!
//! Meet in the middle. 46 gifts have too many subsets, but 23 do not. So list the sums of each half, and
//! find the best pair.

use search_core::prelude::*;

/// Each half may have 2^25 sums, and both together then take 256 MB.
const MOST_GIFTS: usize = 50;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let most: u32 = input.read("W", ..)?;
    let count = input.read("N", 0..=MOST_GIFTS)?;
    let mut gifts: Vec<u32> = input.list(count, "a weight", ..)?;
    // Heavy gifts keep a list short, since few of them fit. So each half gets its share, and takes them first.
    gifts.sort_by(|a, b| b.cmp(a));
    let half = |first| gifts.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
    let (left, right) = (subset_sums(&half(0), most), subset_sums(&half(1), most));
    output.line_or(best_of_two(&left, &right, most), 0);
    Ok(())
}
