//! OpenJudge 2990, 符号三角形: how many sign triangles have as many pluses as minuses?
//!
//! One more sign in the top row adds one edge to the triangle, and that edge follows from the last
//! alone. With a minus as a 1, each of its signs is the xor of those before it in the last edge.

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

/// An edge has a bit for each sign. Every further sign doubles the time.
const LONGEST: usize = 31;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut known = [None; LONGEST + 1];
    while !input.closes_with("0")? {
        let n: usize = input.line()?.read("n", 1..)?;
        let count = match n % 4 {
            // The number of signs is odd.
            1 | 2 => 0,
            _ if n <= LONGEST => *known[n].get_or_insert_with(|| balanced_triangles(n as u32)),
            _ => return Err(input.error(("n up to ", LONGEST, ", the limit of counting"), n)),
        };
        output.line((n, " ", count));
    }
    Ok(())
}

fn balanced_triangles(n: u32) -> u32 {
    let (signs, mut count) = (n * (n + 1) / 2, 0);
    // A state is a triangle's side, its last edge and its minuses.
    let triangles = explore((0, 0u32, 0), |&(side, edge, minuses), next| {
        let (side, all) = (side + 1, (2 << side) - 1);
        let from_a_plus = [1, 2, 4, 8, 16].iter().fold(edge << 1, |edge, shift| edge ^ edge << shift) & all;
        let ones = from_a_plus.count_ones();
        for &(edge, minuses) in &[(from_a_plus, minuses + ones), (from_a_plus ^ all, minuses + side - ones)] {
            if side < n {
                next.push((side, edge, minuses));
            } else {
                count += u32::from(2 * minuses == signs);
            }
        }
    });
    triangles.for_each(drop);
    count
}
