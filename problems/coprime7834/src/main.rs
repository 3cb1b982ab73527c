//! OpenJudge 7834, 分成互质组: the fewest groups in which all numbers are coprime.
//!
//! Each number joins a group that it fits, or starts one. Taking the first that fits is not always
//! best, so all are tried, while the groups are fewer than the best so far. The number that is barred
//! from the most groups goes next.

use search_core::io::{run, Input, Output, Result};
use search_core::search::branch_and_bound;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read("n", 0..=64)?;
    let numbers: Vec<i64> = input.list(count, "a number", ..)?;
    // A set of numbers has a bit for each.
    let set =
        |has: &dyn Fn(i64) -> bool| numbers.iter().rev().fold(0, |set, &it| set << 1 | u64::from(has(it)));
    let clashes: Vec<u64> = numbers.iter().map(|&own| set(&|other| !are_coprime(own, other))).collect();

    // Multiples of one number need a group each, so a plan with so few groups cannot be beaten.
    let least = (2..100).map(|factor| set(&|it| it % factor == 0).count_ones() as usize).fold(0, usize::max);

    // A state is the numbers that wait for a group, and the groups.
    let fewest =
        branch_and_bound((set(&|_| true), Vec::<u64>::new()), count, |(waiting, groups), best, next| {
            if groups.len().max(least) >= *best {
                return;
            }
            let urgency = |&own: &usize| {
                let barred = groups.iter().filter(|&group| group & clashes[own] != 0).count();
                (barred, (waiting & clashes[own]).count_ones())
            };
            match (0..count).filter(|own| waiting >> own & 1 == 1).max_by_key(urgency) {
                None => *best = groups.len(),
                Some(own) => {
                    let (waiting, alone) = (waiting ^ 1 << own, 1 << own);
                    for group in (0..groups.len()).filter(|&group| groups[group] & clashes[own] == 0) {
                        let mut groups = groups.clone();
                        groups[group] |= alone;
                        next.push((waiting, groups));
                    }
                    next.push((waiting, [&groups[..], &[alone]].concat()));
                }
            }
        });
    output.line(fewest);
    Ok(())
}

/// Euclid's algorithm.
fn are_coprime(a: i64, b: i64) -> bool {
    if b == 0 {
        a == 1 || a == -1
    } else {
        are_coprime(b, a.wrapping_rem(b))
    }
}
