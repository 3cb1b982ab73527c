//! OpenJudge 1756, 八皇后: the placing of eight queens that has a given rank.
//!
//! A state is the digits so far. Trying the smallest digit first finds the placings already sorted.

use search_core::prelude::*;

const SIDE: u8 = 8;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let placings = explore(Vec::<u8>::new(), |digits, next| {
        for digit in b'1'..b'1' + SIDE {
            if is_safe(digits, digit) {
                next.push([&digits[..], &[digit]].concat());
            }
        }
    });
    let placings: Vec<_> = placings.filter(|digits| digits.len() == usize::from(SIDE)).collect();
    for _ in input.cases()? {
        let rank: usize = input.read("b", 1..=placings.len())?;
        output.line(&placings[rank - 1][..]);
    }
    Ok(())
}

/// Whether a queen in the next row shares no column and no diagonal with those above.
fn is_safe(above: &[u8], column: u8) -> bool {
    let mut queens = above.iter().rev().zip(1..);
    queens.all(|(&other, rows)| other != column && other + rows != column && other - rows != column)
}
