//! OpenJudge 7834, 分成互质组: the fewest groups in which all numbers are coprime.
//!
//! Each number joins a group that it fits, or starts one. Taking the first that fits is not always
//! best, so all are tried, while the groups are fewer than the best so far. The number that is barred
//! from the most groups goes next.

use search_core::prelude::*;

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

    // A state is the numbers that wait for a group, and how many groups have members.
    let mut plan = Plan { groups: vec![0; count], fewest: count };
    recurse_with((set(&|_| true), 0), &mut plan, |&(waiting, used), plan, go| {
        looks_like!(go, ("groups: ", used), picture(&numbers, waiting, &plan.groups[..used]));
        mark_as!(go, Best if waiting == 0);
        let urgency = |&own: &usize| {
            let barred = plan.groups[..used].iter().filter(|&group| group & clashes[own] != 0).count();
            (barred, (waiting & clashes[own]).count_ones())
        };
        let own = match bits_of(waiting).max_by_key(urgency) {
            Some(hardest) => hardest,
            None => {
                plan.fewest = used;
                return;
            }
        };
        for group in 0..=used {
            let used = used.max(group + 1);
            if used.max(least) < plan.fewest && plan.groups[group] & clashes[own] == 0 {
                plan.groups[group] ^= 1 << own;
                go.with((waiting ^ 1 << own, used), plan);
                plan.groups[group] ^= 1 << own;
            }
        }
    });
    output.line(plan.fewest);
    Ok(())
}

struct Plan {
    groups: Vec<u64>,
    /// The groups of the best plan so far.
    fewest: usize,
}

/// The numbers that wait, and a row for each group.
fn picture(numbers: &[i64], waiting: u64, groups: &[u64]) -> String {
    let name = |set: u64, own: usize| if set >> own & 1 == 1 { numbers[own].to_string() } else { ".".into() };
    let row = |set: u64| board_of(Size::new(1, numbers.len()), |cell| name(set, cell.column as usize));
    groups.iter().fold(row(waiting) + "\n", |rows, &group| rows + &row(group))
}

/// Euclid's algorithm.
fn are_coprime(a: i64, b: i64) -> bool {
    if b == 0 {
        a == 1 || a == -1
    } else {
        are_coprime(b, a.wrapping_rem(b))
    }
}
