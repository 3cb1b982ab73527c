//! OpenJudge 2152, Pots: the fewest steps that leave exactly C litres in one of two pots.
//!
//! A state is the two levels, labelled with the step that led to it.

use search_core::io::{run, Input, Output, Result};
use search_core::search::fewest_steps;
use search_core::space::Labelled;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (a, b): (u32, u32) = (input.read("A", 1..=1000)?, input.read("B", 1..=1000)?);
    let wanted = input.read("C", 1..=a.max(b))?;
    let search = fewest_steps(Labelled((0..=a, 0..=b)), ((0, 0), ""), |&((x, y), _), next| {
        let (forth, back) = (x.min(b - y), y.min(a - x));
        next.push(((a, y), "FILL(1)"));
        next.push(((x, b), "FILL(2)"));
        next.push(((0, y), "DROP(1)"));
        next.push(((x, 0), "DROP(2)"));
        next.push(((x - forth, y + forth), "POUR(1,2)"));
        next.push(((x + back, y - back), "POUR(2,1)"));
    });
    match search.moves_to_any(|&(x, y)| x == wanted || y == wanted) {
        Some(steps) => output.line((steps.len(), "\n", steps.join("\n"))),
        None => output.line("impossible"),
    }
    Ok(())
}
