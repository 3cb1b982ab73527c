//! Stands in for the random numbers of a user's generator, so that its choices can be recorded, edited and played back.
//!
//! Whatever the choices are, the generator's own code prints the input. So that input is always legal.
//!
//! A choice is a number below some bound. The generator takes them from a script on its standard input,
//! each modulo its bound. Past the end of the script they are random, since zeros would hang a loop that
//! draws until it gets a new value. At its end it writes those that it made to standard error.

use itertools::Itertools;

pub const FOR_C: &str = include_str!("dice/dice.c");
pub const FOR_CPP: &str = include_str!("dice/dice.h");
pub const FOR_PYTHON: &str = include_str!("dice/dice.py");

/// The variable with the seed of the random choices.
pub const SEED: &str = "JUDGE_DICE_SEED";
/// The variable that asks for a script to be read and a record to be written. Its value is the most choices to make.
pub const MOST_CHOICES: &str = "JUDGE_DICE_MOST";
/// What the line of the record starts with.
const RECORD: &str = "\ndice:";

pub fn script(choices: &[u64]) -> String {
    choices.iter().join(" ")
}

/// The choices in what a generator wrote to standard error. There are none if it has another source of chance.
pub fn record(stderr: &str) -> Vec<u64> {
    let (_, after) = stderr.rsplit_once(RECORD).unwrap_or_default();
    after.lines().next().unwrap_or_default().split_whitespace().flat_map(str::parse).collect()
}
