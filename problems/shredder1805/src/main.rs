//! OpenJudge 1805, 碎纸机: cut a number into pieces whose sum is as near to a target as it can be.
//!
//! Each move cuts the next piece off the front, unless the sum would pass the target.

use search_core::io::{run, Input, Output, Result, Spaced};
use search_core::search::explore;

const MOST: u32 = 999_999;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let target: u32 = line.read("the target", 1..=MOST)?;
        let digits = line.read("the number", 1..=MOST)?.to_string();
        // A state is the digits left, the sum so far and the pieces so far.
        let cuttings = explore((digits.as_bytes(), 0, Vec::new()), |(rest, sum, pieces), next| {
            let mut piece = 0;
            for (last, digit) in rest.iter().enumerate() {
                piece = piece * 10 + u32::from(digit - b'0');
                if sum + piece <= target {
                    next.push((&rest[last + 1..], sum + piece, [&pieces[..], &[piece]].concat()));
                }
            }
        });
        let mut whole: Vec<_> = cuttings.filter(|(rest, ..)| rest.is_empty()).collect();
        let best = whole.iter().map(|&(_, sum, _)| sum).max();
        whole.retain(|&(_, sum, _)| Some(sum) == best);
        match &whole[..] {
            [] => output.line("error"),
            [(_, sum, pieces)] => output.line((sum, " ", Spaced(pieces.iter()))),
            _ => output.line("rejected"),
        }
    }
    Ok(())
}
