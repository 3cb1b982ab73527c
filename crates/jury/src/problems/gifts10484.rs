//! The heaviest load, by listing and sorting the sums of each half. Limits and weights are often so large that
//! two of them overflow an `int`.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(1500).with_validator(validate);

const MOST_GIFTS: usize = 46;
const HEAVIEST: usize = i32::MAX as usize;

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=HEAVIEST)?;
    let count = input.within(1..=MOST_GIFTS)?;
    input.several(count, 1..=HEAVIEST).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let is_for_timing = dice.is_for_timing();
    let scale = if is_for_timing { HEAVIEST } else { dice.pick(&[30, 10_000, HEAVIEST, HEAVIEST]) };
    let heaviest = scale / if is_for_timing { 12 } else { dice.pick(&[1, 3, 12]) };
    let most = if dice.chance(0.3) { dice.number(1..=scale) } else { scale - dice.number(0..=9) };
    let most_gifts = if is_for_timing || dice.chance(0.1) { MOST_GIFTS } else { 28 };
    let gifts = dice.list(1..=most_gifts, |dice| dice.number(1..=heaviest));
    format!("{most} {}\n{}\n", gifts.len(), gifts.iter().join("\n"))
}

fn sorted_sums(gifts: &[u64], most: u64) -> Vec<u64> {
    let mut sums = vec![0];
    for gift in gifts {
        for at in 0..sums.len() {
            if sums[at] + gift <= most {
                sums.push(sums[at] + gift);
            }
        }
    }
    sums.sort_unstable();
    sums
}

fn solve(input: &mut Reader) -> Result<String> {
    let (most, count): (u32, usize) = (input.number()?, input.number()?);
    ensure!(count <= 50, "there are more than 50 gifts");
    let gifts: Vec<u64> = (0..count).map(|_| input.number::<u32>().map(u64::from)).try_collect()?;
    let most = u64::from(most);
    let (left, right) = (sorted_sums(&gifts[..count / 2], most), sorted_sums(&gifts[count / 2..], most));
    let best_with = |sum: &u64| sum + right[right.partition_point(|other| sum + other <= most) - 1];
    Ok(format!("{}\n", left.iter().map(best_with).fold(0, u64::max)))
}
