//! OpenJudge 1756, 八皇后: the placing of eight queens that has a given rank.
//!
//! A state is the digits so far. Trying the smallest digit first finds the placings already sorted.

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let placings = explore(Vec::new(), |digits: &Vec<u8>, next| {
        for digit in b'1'..=b'8' {
            let mut above = digits.iter().rev().zip(1..);
            if above.all(|(&other, apart)| other != digit && other != digit + apart && other + apart != digit)
            {
                next.push([&digits[..], &[digit]].concat());
            }
        }
    });
    let placings: Vec<Vec<u8>> = placings.filter(|digits| digits.len() == 8).collect();
    for _ in input.cases()? {
        let rank: usize = input.read("b", 1..=placings.len())?;
        output.line(&placings[rank - 1][..]);
    }
    Ok(())
}
