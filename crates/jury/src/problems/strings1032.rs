//! The fewest replacements from one word to another, if ten are enough.
//!
//! Sources disagree on equal words, and on words that pass 20 letters on the way, so neither decides an answer
//! here. Most cases are small. A few have over a million words within reach, and need a search from both ends.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::search::length_or;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(2000).with_validator(validate);

type Rule = (String, String);

const MOST_STEPS: usize = 10;
/// The most words that a search from either end meets in a small case.
const FEW_WORDS: usize = 5000;
/// Past so many words, the jury's own search gives up.
const MOST_WORDS: usize = 5_000_000;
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
    let answer = fewest(start, goal, rules, usize::MAX, MOST_WORDS);
    ensure!(answer.is_some(), "the input is too slow for a search from both ends");
    ensure!(
        answer == fewest(start, goal, rules, LONGEST, MOST_WORDS),
        "the answer needs a long word on the way"
    );
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    // A wide case is slow for many programs, so it is rare, and comes only among the larger sizes.
    let is_wide = dice.size(1..=100) > 50 && dice.chance(0.1);
    let (start, goal, rules) = if is_wide { wide(dice) } else { small(dice) };
    format!("{start} {goal}\n{}", rules.iter().map(|(from, to)| format!("{from} {to}\n")).join(""))
}

/// Thirteen equal letters, each of which may become one of two others. Over a million words are within
/// nine steps of the start, but only 55,000 within five.
fn wide(dice: &mut Dice) -> (String, String, Vec<Rule>) {
    let start = "a".repeat(13);
    let (mut goal, mut unchanged) = (start.clone(), (0..start.len()).collect_vec());
    for _ in 0..dice.number(9..=MOST_STEPS + 1) {
        let at = unchanged.remove(dice.number(0..=unchanged.len() - 1));
        goal.replace_range(at..=at, dice.pick(&["b", "c"]));
    }
    (start, goal, ["b", "c"].map(|to| ("a".to_owned(), to.to_owned())).to_vec())
}

fn small(dice: &mut Dice) -> (String, String, Vec<Rule>) {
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
    dice.require(start != goal && is_small(&start, &goal, &rules));
    (start, goal, rules)
}

/// Whether both readings have one answer, which a search soon finds from the start or from both ends.
fn is_small(start: &str, goal: &str, rules: &[Rule]) -> bool {
    let Some(answer) = fewest(start, goal, rules, usize::MAX, FEW_WORDS) else { return false };
    let steps = answer.unwrap_or(MOST_STEPS);
    let [mut forwards, mut backwards] = both_ends(start, goal, rules);
    fewest(start, goal, rules, LONGEST, FEW_WORDS) == Some(answer)
        && (0..steps).all(|_| forwards.step(usize::MAX, FEW_WORDS).is_some())
        && (0..steps.div_ceil(2)).all(|_| backwards.step(usize::MAX, FEW_WORDS).is_some())
}

fn replacements(word: &str, rules: &[Rule]) -> Vec<String> {
    let places = rules.iter().cartesian_product(word.char_indices());
    let replace = |((from, to), (at, _)): (&Rule, (usize, char))| {
        Some([&word[..at], to, word[at..].strip_prefix(from.as_str())?].concat())
    };
    places.filter_map(replace).collect()
}

/// Breadth-first search from one end.
struct End {
    rules: Vec<Rule>,
    layer: Vec<String>,
    seen: HashSet<String>,
}

impl End {
    /// Goes on to the next layer of words of up to `longest` letters, or gives up past `most` words in all.
    fn step(&mut self, longest: usize, most: usize) -> Option<()> {
        for word in std::mem::take(&mut self.layer) {
            let onward = replacements(&word, &self.rules).into_iter();
            self.layer.extend(onward.filter(|word| word.len() <= longest && self.seen.insert(word.clone())));
            if self.seen.len() > most {
                return None;
            }
        }
        Some(())
    }
}

/// The search from the goal reads each rule from right to left.
fn both_ends(start: &str, goal: &str, rules: &[Rule]) -> [End; 2] {
    let end = |word: &str, rules| End {
        rules,
        layer: vec![word.to_owned()],
        seen: HashSet::from([word.to_owned()]),
    };
    [end(start, rules.to_vec()), end(goal, rules.iter().cloned().map(|(from, to)| (to, from)).collect())]
}

/// The answer by words of up to `longest` letters, or `None` if an end meets more than `most` words.
fn fewest(start: &str, goal: &str, rules: &[Rule], longest: usize, most: usize) -> Option<Option<usize>> {
    let [mut forwards, mut backwards] = both_ends(start, goal, rules);
    for steps in 0..MOST_STEPS {
        if !forwards.seen.is_disjoint(&backwards.seen) {
            return Some(Some(steps));
        }
        let narrower =
            if forwards.layer.len() <= backwards.layer.len() { &mut forwards } else { &mut backwards };
        narrower.step(longest, most)?;
    }
    Some((!forwards.seen.is_disjoint(&backwards.seen)).then_some(MOST_STEPS))
}

fn solve(input: &mut Reader) -> Result<String> {
    let (start, goal, mut rules) = (input.word()?, input.word()?, Vec::new());
    while let Ok(from) = input.word() {
        rules.push((from.to_owned(), input.word()?.to_owned()));
    }
    let steps = fewest(start, goal, &rules, usize::MAX, MOST_WORDS).context("there are too many words")?;
    Ok(length_or(steps, "NO ANSWER!"))
}
