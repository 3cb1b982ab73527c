//! OpenJudge 7834, 分成互质组: the fewest groups in which all numbers are coprime.
//!
//! Each number joins a group that it fits, or starts one. Taking the first that fits is not always
//! best, so all are tried, while the groups are fewer than the best so far.

use search_core::io::{run, Input, Output, Result};
use search_core::search::branch_and_bound;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read("n", 1..=10)?;
    let numbers: Vec<u32> = input.list(count, "a number", 1..=100_000)?;
    // A state is how many numbers have a group, and the groups.
    let fewest = branch_and_bound((0, Vec::<Vec<u32>>::new()), count, |(placed, groups), best, next| {
        if *placed == count {
            *best = groups.len().min(*best);
        } else if groups.len() < *best {
            let number = numbers[*placed];
            for group in 0..=groups.len() {
                let mut groups = groups.clone();
                groups.resize(groups.len().max(group + 1), Vec::new());
                let fits = groups[group].iter().all(|&other| gcd(number, other) == 1);
                groups[group].push(number);
                next.push_if(fits, (placed + 1, groups));
            }
        }
    });
    output.line(fewest);
    Ok(())
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
