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
    let search = from_both_ends(Hashed, start, goal, |word, next| {
        rules.iter().for_each(|(from, to)| replace_each(word, from, to, next))
    });
    let search = search
        .back_by(|word, before| rules.iter().for_each(|(from, to)| replace_each(word, to, from, before)));
    match search.within(MOST_STEPS) {
        Some(steps) => output.line(steps),
        None => output.line("NO ANSWER!"),
    }
    Ok(())
}

/// Pushes a word for each place where `old` stands, also where those overlap.
fn replace_each(word: &[u8], old: &[u8], new: &[u8], next: &mut Next<Word>) {
    for (at, part) in word.windows(old.len()).enumerate() {
        if part == old {
            next.push([&word[..at], new, &word[at + old.len()..]].concat());
        }
    }
}

fn read_two_words(input: &mut Input) -> Result<(Word, Word)> {
    let mut line = input.line()?;
    let (first, second): (String, String) = (line.read("a word", ..)?, line.read("a second word", ..)?);
    Ok((first.into_bytes(), second.into_bytes()))
}
