//! The fewest replacements from one word to another, if ten are enough.
//!
//! Sources disagree on equal words, and on words that pass 20 letters on the way, so neither decides an answer
//! here. Cases stay within what a plain search from the start can do.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(2000).with_validator(validate);

type Rule = (String, String);

/// The most words that the search of a generated case meets.
const MOST_WORDS: usize = 5000;
const LONGEST: usize = 20;

fn validate(input: &mut Reader) -> Result<()> {
    let mut pairs: Vec<Rule> = Vec::new();
    while !input.is_at_end() {
        let mut word = || input.word_of(1..=LONGEST, |letter| letter.is_ascii_graphic()).map(str::to_owned);
        pairs.push((word()?, word()?));
    }
    let ((start, goal), rules) = pairs.split_first().context("there are no words")?;
    ensure!(rules.len() <= 6, "there are more than six rules");
    ensure!(start != goal, "the two words are equal");
    ensure!(is_plain(start, goal, rules), "the search is too large, or needs a long word on the way");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    // Few letters make a rule fit in many places, which may overlap.
    let letters = &['a', 'b', 'c', 'd', 'e', 'f'][..dice.number(2..=6)];
    let word =
        |dice: &mut Dice, longest| String::from_iter(dice.list(1..=longest, |dice| dice.pick(letters)));
    let start = word(dice, LONGEST);
    // The goal is mostly where a walk by the rules ends. New rules are made for it on the way.
    let (mut rules, mut goal): (Vec<Rule>, _) = (Vec::new(), start.clone());
    for _ in 0..dice.number(1..=14) {
        if rules.len() < 6 && (replacements(&goal, &rules).is_empty() || dice.chance(0.4)) {
            let at = dice.number(0..=goal.len() - 1);
            let longest = dice.pick(&[2, 3, 4, LONGEST]);
            let from = goal[at..at + dice.number(1..=longest.min(goal.len() - at))].to_owned();
            let to = (0..dice.number(1..=from.len() + 1).min(LONGEST)).map(|_| dice.pick(letters)).collect();
            rules.push((from, to));
        }
        let onward =
            replacements(&goal, &rules).into_iter().filter(|word| word.len() <= LONGEST).collect_vec();
        if !onward.is_empty() {
            goal = dice.pick(&onward);
        }
    }
    if dice.chance(0.15) {
        goal = word(dice, LONGEST);
    }
    dice.require(start != goal && is_plain(&start, &goal, &rules));
    format!("{start} {goal}\n{}", rules.iter().map(|(from, to)| format!("{from} {to}\n")).join(""))
}

/// Whether a search from the start soon finds the answer, and finds the same one under both readings.
fn is_plain(start: &str, goal: &str, rules: &[Rule]) -> bool {
    let steps = fewest(start, goal, rules, usize::MAX, MOST_WORDS);
    steps.is_some() && steps == fewest(start, goal, rules, LONGEST, MOST_WORDS)
}

fn replacements(word: &str, rules: &[Rule]) -> Vec<String> {
    let places = rules.iter().cartesian_product(word.char_indices());
    let replace = |((from, to), (at, _)): (&Rule, (usize, char))| {
        Some([&word[..at], to, word[at..].strip_prefix(from.as_str())?].concat())
    };
    places.filter_map(replace).collect()
}

/// The answer by words of up to `longest` letters, or `None` if it takes more than `most` words to find.
fn fewest(start: &str, goal: &str, rules: &[Rule], longest: usize, most: usize) -> Option<Option<usize>> {
    let (mut layer, mut seen) = (vec![start.to_owned()], HashSet::from([start.to_owned()]));
    for steps in 0..10 {
        if seen.contains(goal) {
            return Some(Some(steps));
        }
        for word in std::mem::take(&mut layer) {
            let onward = replacements(&word, rules).into_iter();
            layer.extend(onward.filter(|word| word.len() <= longest && seen.insert(word.clone())));
            if seen.len() > most {
                return None;
            }
        }
    }
    Some(seen.contains(goal).then_some(10))
}

fn solve(input: &mut Reader) -> Result<String> {
    let (start, goal, mut rules) = (input.word()?, input.word()?, Vec::new());
    while let Ok(from) = input.word() {
        rules.push((from.to_owned(), input.word()?.to_owned()));
    }
    let steps = fewest(start, goal, &rules, usize::MAX, 5_000_000).context("there are too many words")?;
    Ok(length_or(steps, "NO ANSWER!"))
}
