//! The longest chain of words, each used at most twice and joined on its shortest overlap.
//!
//! Cases stay within what plain backtracking can do. Sources disagree on whether a word may join one that holds
//! it, so that never decides the answer here.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

/// The most chains that a generated case has.
const MOST_CHAINS: u64 = 200_000;

fn validate(input: &mut Reader) -> Result<()> {
    let count = input.within(1..=20)?;
    let mut word = |longest| input.word_of(1..=longest, |letter| letter.is_ascii_alphabetic());
    let words: Vec<String> = (0..count).map(|_| word(20).map(str::to_owned)).try_collect()?;
    let first = word(1)?;
    ensure!(words.iter().any(|word| word.starts_with(first)), "no word starts with `{first}`");
    ensure!(
        is_plain(&words, first),
        "the chains are too many, or the longest joins a word to one that holds it"
    );
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    // Few letters make words overlap, and in several ways. Many words need more, or the chains are too many.
    let count = dice.size(1..=20);
    let kinds = if dice.chance(0.5) { 2 } else { count.max(2) };
    let letters = &"abcdABefghijklmnopqz".chars().collect_vec()[..kinds];
    let words = dice.list(1..=count, |dice| String::from_iter(dice.list(1..=20, |dice| dice.pick(letters))));
    let first = &dice.pick(&words)[..1];
    dice.require(is_plain(&words, first));
    format!("{}\n{}\n{first}\n", words.len(), words.join("\n"))
}

/// Whether backtracking soon finds the answer, and finds the same one under both readings.
fn is_plain(words: &[String], first: &str) -> bool {
    let length = longest(words, first, |_, _| true, MOST_CHAINS);
    let are_apart =
        |a: usize, b: usize| a == b || !words[a].contains(&words[b]) && !words[b].contains(&words[a]);
    length.is_some() && length == longest(words, first, are_apart, MOST_CHAINS)
}

/// The greatest length, or `None` if there are more than `most` chains.
fn longest(
    words: &[String],
    first: &str,
    may_join: impl Fn(usize, usize) -> bool,
    mut most: u64,
) -> Option<usize> {
    let gain = |a: usize, b: usize| {
        let (head, tail) = (words[a].as_bytes(), words[b].as_bytes());
        let overlap = (1..head.len().min(tail.len())).find(|&length| head.ends_with(&tail[..length]))?;
        may_join(a, b).then_some((b, tail.len() - overlap))
    };
    let joins = (0..words.len()).map(|a| (0..words.len()).filter_map(|b| gain(a, b)).collect()).collect_vec();
    let starts = words.iter().positions(|word| word.starts_with(first)).map(|word| (word, words[word].len()));
    extend(&joins, &starts.collect_vec(), &mut vec![0; words.len()], &mut most)
}

/// The most letters that can be added, where `onward` has each word that may come next with its gain.
fn extend(
    joins: &[Vec<(usize, usize)>],
    onward: &[(usize, usize)],
    uses: &mut [u8],
    most: &mut u64,
) -> Option<usize> {
    *most = most.checked_sub(1)?;
    let mut best = 0;
    for &(word, gain) in onward {
        if uses[word] < 2 {
            uses[word] += 1;
            best = best.max(gain + extend(joins, &joins[word], uses, most)?);
            uses[word] -= 1;
        }
    }
    Some(best)
}

fn solve(input: &mut Reader) -> Result<String> {
    let words: Vec<String> =
        (0..input.number()?).map(|_: usize| input.word().map(str::to_owned)).try_collect()?;
    Ok(format!(
        "{}\n",
        longest(&words, input.word()?, |_, _| true, u64::MAX).context("there are too many chains")?
    ))
}
