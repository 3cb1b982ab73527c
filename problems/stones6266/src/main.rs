//! OpenJudge 6266, 取石子游戏: who wins at taking multiples of the smaller heap from the larger?
//!
//! A player who can empty a heap wins. So does one who has a choice, since that decides who moves
//! at the next step of Euclid's algorithm. Otherwise the move is forced, so nothing branches.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let (a, b): (u64, u64) = (line.read("a heap", ..)?, line.read("a heap", ..)?);
        let (mut larger, mut smaller, mut first_to_move) = (a.max(b), a.min(b), true);
        while larger != smaller && larger - smaller < smaller {
            let rest = larger - smaller;
            larger = smaller;
            smaller = rest;
            first_to_move = !first_to_move;
        }
        // With a heap empty from the start, the first player has no move.
        output.line(if first_to_move && smaller > 0 { "win" } else { "lose" });
    }
    Ok(())
}
