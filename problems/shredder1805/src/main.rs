//! OpenJudge 1805, 碎纸机: cut a number into pieces whose sum is as near to a target as it can be.
//!
//! Each move cuts the next piece off the front, unless the sum would pass the target.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let (target, number): (u64, u64) = (line.read("the target", ..)?, line.read("the number", ..)?);
        let digits = number.to_string();
        // A state is the digits left and the sum so far. The best is a sum, and whether it came twice.
        let (best, path) =
            path_to_best((digits.as_bytes(), 0), None::<(u64, bool)>, |&(rest, sum), best, next| {
                looks_like!(next, ("sum ", sum, if rest.is_empty() { "" } else { ", uncut " }, rest));
                mark_as!(next, Goal if rest.is_empty() && best.map_or(false, |(most, _)| sum == most));
                if rest.is_empty() {
                    match *best {
                        Some((most, _)) if sum < most => {}
                        Some((most, _)) if sum == most => *best = Some((sum, true)),
                        _ => *best = Some((sum, false)),
                    }
                }
                let mut piece = 0;
                for (last, digit) in rest.iter().enumerate() {
                    piece = piece * 10 + u64::from(digit - b'0');
                    if sum + piece <= target {
                        next.push((&rest[last + 1..], sum + piece));
                    }
                }
            });
        let pieces = path.windows(2).map(|cut| cut[1].1 - cut[0].1);
        match best {
            None => output.line("error"),
            Some((_, true)) => output.line("rejected"),
            Some((sum, false)) => output.line((sum, " ", Spaced(pieces))),
        }
    }
    Ok(())
}
