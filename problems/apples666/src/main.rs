//! OpenJudge 666, 放苹果: the ways to share alike apples among alike plates.
//!
//! Either some plate stays empty, and can go; or none does, and each can give up an apple. The same
//! two questions come up again and again, so every answer is kept.

use search_core::prelude::*;

/// The ways to share so many still fit in 128 bits.
const MOST_APPLES: usize = 1400;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    // By apples and then by plates. Plates past the number of apples stay empty, and change nothing.
    let mut ways: Vec<Vec<u128>> = vec![vec![1]];
    for _ in input.cases()? {
        let mut line = input.line()?;
        let (apples, plates): (usize, usize) = (line.read("M", 0..=MOST_APPLES)?, line.read("N", ..)?);
        for apples in ways.len()..=apples {
            let mut row = vec![0; apples + 1];
            for plates in 1..=apples {
                let left = apples - plates;
                row[plates] = row[plates - 1] + ways[left][plates.min(left)];
            }
            ways.push(row);
        }
        output.line(ways[apples][plates.min(apples)]);
    }
    Ok(())
}
