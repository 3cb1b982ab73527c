//! OpenJudge 8783, 单词接龙: the longest chain of overlapping words, each used at most twice.
//!
//! Chains that have used the same words and end alike go on as one, and a chain is dropped if its
//! unused words cannot add enough. Even so, it is as hard as a longest path, so the search has a limit.

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore_once;
use search_core::space::Hashed;

const MOST: usize = 20;
const MOST_CHAINS: usize = 2_000_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read("n", 1..=MOST)?;
    let words = (0..count).map(|_| read_word(input)).collect::<Result<Vec<_>>>()?;
    let first: char = input.read("the first letter", ..)?;
    // What each word adds after each other, and in the last place what it adds as the first.
    let mut gains: Vec<Vec<u32>> = words.iter().map(|a| words.iter().map(|b| gain(a, b)).collect()).collect();
    gains
        .push(words.iter().map(|word| if word.starts_with(first) { word.len() as u32 } else { 0 }).collect());
    let most: Vec<u32> =
        (0..count).map(|word| (0..count).map(|last| gains[last][word]).fold(0, u32::max)).collect();

    // A state is the last word, the length, and two bits a word for how often it has been used.
    let mut longest = 0;
    let mut chains = explore_once(Hashed, (count as u8, 0u32, 0u64), |&(last, length, uses), next| {
        longest = length.max(longest);
        let (gains, left) = (&gains[usize::from(last)], |word: usize| 2 - (uses >> (2 * word)) as u32 % 4);
        let hope: u32 = (0..count).map(|word| most[word] * left(word)).sum();
        for word in (0..count).filter(|&word| left(word) > 0 && gains[word] > 0) {
            let length = length + gains[word];
            next.push_if(
                length + hope - most[word] > longest,
                (word as u8, length, uses + (1 << (2 * word))),
            );
        }
    });
    if chains.nth(MOST_CHAINS).is_some() {
        return Err(input.error(("words that make up to ", MOST_CHAINS, " chains worth trying"), "more"));
    }
    if longest == 0 {
        return Err(input.error("the first letter of some word", ("`", first, "`")));
    }
    output.line(longest);
    Ok(())
}

fn read_word(input: &mut Input) -> Result<String> {
    let word: String = input.read("a word", ..)?;
    if let Some(other) = word.chars().find(|letter| !letter.is_ascii_alphabetic()) {
        return Err(input.error("a word of letters only", ("`", other, "` in it")));
    }
    if word.len() > 10 * MOST {
        return Err(input.error(("a word of up to ", 10 * MOST, " letters"), word.len()));
    }
    Ok(word)
}

/// The letters that `next` adds to `last` on their shortest overlap, or 0 if they do not join.
fn gain(last: &str, next: &str) -> u32 {
    let overlap = (1..last.len().min(next.len())).find(|&length| last.ends_with(&next[..length]));
    overlap.map_or(0, |length| (next.len() - length) as u32)
}
