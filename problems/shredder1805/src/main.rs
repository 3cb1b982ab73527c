//! OpenJudge 1805, 碎纸机: cut a number into pieces whose sum is as near to a target as it can be.
//!
//! Each move cuts the next piece off the front, unless the sum would pass the target.

use search_core::io::{run, Input, Output, Result, Spaced};
use search_core::search::explore;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let (target, number): (u64, u64) = (line.read("the target", ..)?, line.read("the number", ..)?);
        let digits = number.to_string();
        // A state is the digits left, the sum so far and the pieces so far.
        let cuttings = explore((digits.as_bytes(), 0, Vec::new()), |(rest, sum, pieces), next| {
            let mut piece = 0;
            for (last, digit) in rest.iter().enumerate() {
                piece = piece * 10 + u64::from(digit - b'0');
                if sum + piece <= target {
                    next.push((&rest[last + 1..], sum + piece, [&pieces[..], &[piece]].concat()));
                }
            }
        });
        let (mut best, mut is_tied) = (None, false);
        for (_, sum, pieces) in cuttings.filter(|(rest, ..)| rest.is_empty()) {
            match best {
                Some((most, _)) if sum <= most => is_tied |= sum == most,
                _ => {
                    best = Some((sum, pieces));
                    is_tied = false;
                }
            }
        }
        match best {
            None => output.line("error"),
            Some(_) if is_tied => output.line("rejected"),
            Some((sum, pieces)) => output.line((sum, " ", Spaced(pieces.iter()))),
        }
    }
    Ok(())
}
