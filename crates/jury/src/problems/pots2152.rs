//! The fewest fills, drops and pours that measure C litres. Any shortest sequence is right.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;
use itertools::Itertools;

use crate::{Dice, Jury, Reader, Ruling};

pub const JURY: Jury = Jury::single(generate, solve).with_checker(check).stretched().with_validator(validate);

type Pots = (usize, usize);

fn validate(input: &mut Reader) -> Result<()> {
    let larger = input.within(1..=100)?.max(input.within(1..=100)?);
    input.within(1..=larger).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    // Pots that differ by one litre take the most steps.
    let a = dice.size(1..=100);
    let b = if dice.chance(0.6) { dice.number(1..=100.min(2 * a)) } else { 1.max(a - 1) };
    let (a, b) = if dice.chance(0.5) { (b, a) } else { (a, b) };
    format!("{a} {b} {}\n", dice.number(1..=a.max(b)))
}

fn steps((a, b): Pots, (x, y): Pots) -> [(&'static str, Pots); 6] {
    let (over, back) = (x.min(b - y), y.min(a - x));
    [
        ("FILL(1)", (a, y)),
        ("FILL(2)", (x, b)),
        ("DROP(1)", (0, y)),
        ("DROP(2)", (x, 0)),
        ("POUR(1,2)", (x - over, y + over)),
        ("POUR(2,1)", (x + back, y - back)),
    ]
}

fn solve(input: &mut Reader) -> Result<String> {
    let [a, b, goal] = input.numbers()?;
    let (mut todo, mut seen) = (VecDeque::from([((0, 0), Vec::new())]), HashSet::from([(0, 0)]));
    while let Some((levels, route)) = todo.pop_front() {
        if levels.0 == goal || levels.1 == goal {
            return Ok(format!("{}\n{}\n", route.len(), route.join("\n")));
        }
        let onward = steps((a, b), levels).into_iter().filter(|&(_, next)| seen.insert(next));
        todo.extend(onward.map(|(step, next)| (next, [&route[..], &[step]].concat())));
    }
    Ok("impossible\n".to_owned())
}

fn check(input: &str, output: &str) -> Result<Ruling> {
    let ([a, b, goal], best) = (Reader::new(input).numbers()?, JURY.solve(input)?);
    let (best, words) = (best.split_whitespace().collect_vec(), output.split_whitespace().collect_vec());
    if words.first() != best.first() {
        return Ok(Ruling::Wrong(format!("line 1 must be `{}`", best[0])));
    }
    let mut levels = (0, 0);
    for (word, number) in words[1..].iter().zip(1..) {
        match steps((a, b), levels).iter().find(|(step, _)| step == word) {
            Some(&(_, next)) => levels = next,
            None => {
                return Ok(Ruling::Wrong(format!(
                    "step {number}, `{}`, is none of the six",
                    word.escape_debug()
                )));
            }
        }
    }
    Ok(if words.len() != best.len() {
        Ruling::Wrong(format!("the steps must number {}, not {}", best.len() - 1, words.len() - 1))
    } else if best != ["impossible"] && levels.0 != goal && levels.1 != goal {
        Ruling::Wrong(format!("the steps leave {} and {} litres, not {goal}", levels.0, levels.1))
    } else if !output.trim_end().lines().map(str::trim_end).eq(words) {
        Ruling::Presentation("the count and each step must have a line of their own".to_owned())
    } else {
        Ruling::Accepted
    })
}
