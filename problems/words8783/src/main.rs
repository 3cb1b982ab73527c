//! OpenJudge 8783, 单词接龙: the longest chain of overlapping words, each used at most twice.
//!
//! A chain is dropped if even the most that its unused words could add would not beat the best.
//! The task is as hard as finding a longest path, so some inputs of 20 words take too long.

use search_core::io::{run, Input, Output, Result};
use search_core::search::branch_and_bound;

const MOST: usize = 20;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read("n", 1..=MOST)?;
    let words = (0..count).map(|_| read_word(input)).collect::<Result<Vec<_>>>()?;
    let first: char = input.read("the first letter", 'A'..='z')?;
    // What each word adds after each other, and in the last place what it adds as the first.
    let mut gains: Vec<Vec<usize>> =
        words.iter().map(|a| words.iter().map(|b| gain(a, b)).collect()).collect();
    gains.push(words.iter().map(|word| if word.starts_with(first) { word.len() } else { 0 }).collect());
    let most: Vec<usize> =
        (0..count).map(|word| (0..count).map(|last| gains[last][word]).fold(0, usize::max)).collect();

    // A state is the last word, the length, and how often each word may still be used.
    let longest = branch_and_bound((count, 0, [2u8; MOST]), 0, |&(last, length, left), best, next| {
        *best = length.max(*best);
        let hope: usize = most.iter().zip(&left).map(|(most, &uses)| most * usize::from(uses)).sum();
        for word in (0..count).filter(|&word| left[word] > 0 && gains[last][word] > 0) {
            let (length, mut left) = (length + gains[last][word], left);
            left[word] -= 1;
            next.push_if(length + hope - most[word] > *best, (word, length, left));
        }
    });
    if longest == 0 {
        return Err(input.error("the first letter of some word", first));
    }
    output.line(longest);
    Ok(())
}

fn read_word(input: &mut Input) -> Result<String> {
    let word: String = input.read("a word", ..)?;
    if word.len() > 10 * MOST || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Err(input.error("a word of up to 200 letters", "something else"));
    }
    Ok(word)
}

/// The letters that `next` adds to `last` on their shortest overlap, or 0 if they do not join.
fn gain(last: &str, next: &str) -> usize {
    let overlap = (1..last.len().min(next.len())).find(|&length| last.ends_with(&next[..length]));
    overlap.map_or(0, |length| next.len() - length)
}
