//! OpenJudge 2152, Pots: the fewest steps that leave exactly C litres in one of two pots.
//!
//! A state is the two levels, labelled with the step that led to it. One pot is always full or
//! empty, so few of all the pairs of levels are ever met.

use search_core::prelude::*;

const LARGEST: u32 = 100_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (a, b): (u32, u32) = (input.read("A", 0..=LARGEST)?, input.read("B", 0..=LARGEST)?);
    let wanted: u32 = input.read("C", ..)?;
    let search = fewest_steps(Labelled(Hashed), ((0, 0), ""), |&((x, y), step), next| {
        looks_like!(next, (step, if step.is_empty() { "" } else { ": " }, x, " and ", y));
        let (forth, back) = (x.min(b - y), y.min(a - x));
        next.push(((a, y), "FILL(1)"));
        next.push(((x, b), "FILL(2)"));
        next.push(((0, y), "DROP(1)"));
        next.push(((x, 0), "DROP(2)"));
        next.push(((x - forth, y + forth), "POUR(1,2)"));
        next.push(((x + back, y - back), "POUR(2,1)"));
    });
    match search.moves_to_any(|&(x, y)| x == wanted || y == wanted) {
        Some(steps) => {
            output.line(steps.len());
            steps.iter().for_each(|&step| output.line(step));
        }
        None => output.line("impossible"),
    }
    Ok(())
}
