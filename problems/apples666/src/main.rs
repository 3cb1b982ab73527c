//! OpenJudge 666, 放苹果: the ways to share alike apples among alike plates.
//!
//! Either some plate stays empty, and can go; or none does, and each can give up an apple. The same
//! two questions come up again and again, so every answer is kept.

use search_core::prelude::*;

/// The ways to share so many still fit in 128 bits.
const MOST_APPLES: usize = 1400;

fn main() {
    run_with_stack(16, solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    // Plates past the number of apples stay empty, and change nothing.
    let state = |apples: usize, plates: usize| (apples, plates.min(apples));
    let mut ways = memoised((0..=MOST_APPLES, 0..=MOST_APPLES), |&(apples, plates), go| {
        looks_like!(go, (apples, " on ", plates));
        if plates == 0 {
            return u128::from(apples == 0);
        }
        go.to((apples, plates - 1)) + go.to(state(apples - plates, plates))
    });
    for _ in input.cases()? {
        let mut line = input.line()?;
        output.line(ways.of(state(line.read("M", 0..=MOST_APPLES)?, line.read("N", ..)?)));
    }
    Ok(())
}
