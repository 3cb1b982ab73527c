//! LOJ 10022, 埃及分数: a/b as the fewest different unit fractions, with the least last denominator.
//!
//! Iterative deepening. A denominator could be any number, but with k terms left, the next must be
//! more than a k-th of the rest. The last two terms are worked out, not searched for.

mod last_two;

use self::last_two::last_two;
use search_core::prelude::*;
use std::cell::Cell;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let a: u64 = input.read("a", 1..1000)?;
    let b: u64 = input.read("b", a + 1..=1000)?;
    let (mut best, to_beat) = (Vec::new(), Cell::new(u64::max_value()));
    // A state is the rest of the fraction, and the denominator before it. Only 1/b needs just one term.
    let estimate = |&((a, _), _): &((u64, u64), u64)| a.min(2) as usize;
    let search = deepening((reduced(a, b), 0), estimate, |&((a, b), last), go| {
        mark_as!(go, Best if a == 0);
        looks_like!(go, label(a, b, last));
        match go.moves_left() as u64 {
            1 => go.to(((0, 1), b))?,
            2 => {
                if let Some((x, y)) = last_two(a, b, last, to_beat.get()) {
                    go.to(((1, y), x))?;
                }
            }
            left => {
                // Large denominators leave much for the others, so good answers come early.
                let candidates = (last.max(b / a) + 1..=left * b / a).rev();
                let can_win = |x: &u64| (a * x - b).saturating_mul(to_beat.get()) >= (left - 1) * b * x;
                candidates.take_while(can_win).try_for_each(|x| go.to((reduced(a * x - b, b * x), x)))?;
            }
        }
        not_found()
    });
    let keep = |route: Vec<(_, u64)>| {
        best = route[1..].iter().map(|&(_, denominator)| denominator).collect();
        // Sums come in reverse dictionary order, so a tie wins too. The book's data has the first.
        to_beat.set(best[best.len() - 1] + 1);
    };
    search.each_route_to_any(|&((a, _), _)| a == 0, keep);
    output.line(Spaced(best));
    Ok(())
}

fn label(a: u64, b: u64, last: u64) -> String {
    match (a, last) {
        (_, 0) => format!("{}/{}", a, b),
        (0, _) => format!("1/{}", last),
        _ => format!("1/{} leaves {}/{}", last, a, b),
    }
}

fn reduced(a: u64, b: u64) -> (u64, u64) {
    let (mut divisor, mut rest) = (a, b % a);
    while rest != 0 {
        rest = std::mem::replace(&mut divisor, rest) % rest;
    }
    (a / divisor, b / divisor)
}
