//! Luogu P1032, 字串变换: the fewest replacements that turn one word into another.
//!
//! The words multiply with each step, so search from both ends. A step cannot be taken back, but
//! its reverse is known: the same rule, read from right to left.

use search_core::prelude::*;

const MOST_STEPS: usize = 10;

type Word = Vec<u8>;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (start, goal) = read_two_words(input)?;
    let mut rules = Vec::new();
    while !input.is_finished() {
        rules.push(read_two_words(input)?);
    }
    let reverses: Vec<_> = rules.iter().cloned().map(|(from, to)| (to, from)).collect();
    let search = from_both_ends(Hashed, start, goal, |word, next| {
        looks_like!(next, word);
        apply(&rules, word, next)
    });
    let steps = search.back_by(|word, before| apply(&reverses, word, before)).within(MOST_STEPS);
    output.line_or(steps, "NO ANSWER!");
    Ok(())
}

/// Pushes a word for each place where a rule fits, also where those overlap.
fn apply(rules: &[(Word, Word)], word: &[u8], next: &mut Next<Word>) {
    for (old, new) in rules {
        for at in (0..word.len()).filter(|&at| word[at..].starts_with(old)) {
            next.push([&word[..at], new, &word[at + old.len()..]].concat());
        }
    }
}

fn read_two_words(input: &mut Input) -> Result<(Word, Word)> {
    let mut line = input.line()?;
    let (first, second): (String, String) = (line.read("a word", ..)?, line.read("a second word", ..)?);
    Ok((first.into_bytes(), second.into_bytes()))
}
