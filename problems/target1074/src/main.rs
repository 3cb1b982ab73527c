//! Luogu P1074, 靶形数独: the solution of a sudoku that scores most on a target.
//!
//! There can be billions of solutions. But every row, column and box adds up to 45, so two solutions
//! differ in score only by the centre and by a 2x2 patch in each corner. Branch and bound puts the 9s
//! in those five patches, then the 8s, and so on. Exact cover says whether the rest can still be filled.

mod patches;

use search_core::prelude::*;

use self::patches::{most_points, Sudoku, BASE};

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let sudoku = Sudoku::new(&input.list(81, "a digit", 0..=9)?);
    if !sudoku.allows(&[]) {
        output.line(-1);
        return Ok(());
    }
    let placings: Vec<_> = (1..=9).map(|digit| sudoku.placings(digit)).collect();
    let mut best = 0;
    // A state is the next digit, the choices so far, the cells that they take, and their score.
    recurse_with((9, Vec::new(), 0, BASE), &mut best, |&(digit, ref choices, taken, score), best, go| {
        looks_like!(go, ("score ", score), sudoku.picture(choices, digit == 0));
        if digit == 0 {
            mark_as!(go, Best);
            *best = score;
            return;
        }
        for placing in placings[digit - 1].iter().filter(|placing| placing.cells & taken == 0) {
            let (taken, score) = (taken | placing.cells, score + digit * placing.weight);
            if most_points(&placings[..digit - 1], taken).map_or(false, |more| score + more > *best) {
                let choices = [&choices[..], &placing.choices].concat();
                if sudoku.allows(&choices) {
                    go.with((digit - 1, choices, taken, score), best);
                }
            }
        }
    });
    output.line(best);
    Ok(())
}
