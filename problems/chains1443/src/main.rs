//! 一本通 1443, Addition Chains: a shortest rise from 1 to n, where each term is a sum of two before it.
//!
//! IDA*, since a step at most doubles the last term. Below 12,509 some shortest chain always adds to
//! its last term, so only such steps are tried. For 12,509 none does, which sets the limit.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0")? {
        let n: u32 = input.read("n", 1..12_509)?;
        let estimate = |&(before, last): &_| steps_needed(before, last, n);
        let search = deepening((1, 1), estimate, |&(_, last), go| {
            looks_like!(go, last);
            let sums = go.way_back().map(|&(_, earlier)| last + earlier);
            sums.filter(|&sum| sum <= n).try_for_each(|sum| go.to((last, sum)))
        });
        let chain = search.route_to_any(|&(_, last)| last == n).expect("adding 1 reaches every number");
        output.line(Spaced(chain.iter().map(|&(_, term)| term)));
    }
    Ok(())
}

/// Unless doubling alone hits `n`, some step adds less. At best that is the first, and it adds `before`.
fn steps_needed(before: u32, last: u32, n: u32) -> usize {
    let doublings = |from: u32| {
        let to_the_same_length = from.leading_zeros().saturating_sub(n.leading_zeros());
        to_the_same_length as usize + usize::from(from << to_the_same_length < n)
    };
    if last << doublings(last) == n {
        doublings(last)
    } else {
        1 + doublings(last + before)
    }
}
