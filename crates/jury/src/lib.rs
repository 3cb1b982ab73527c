//! What a problem setter keeps: generators, textbook solvers and checkers, a module a problem.
//!
//! Nothing here uses `search-core`, so a fault in that library cannot approve itself.

mod case;
pub mod floor;
pub mod game;
pub mod knight;
pub mod maze;
mod reader;
pub mod red_black;
pub mod shapes;
pub mod tour;

use anyhow::Result;
use rand::SeedableRng;

use crate::case::Cases;

/// The random numbers that generators use. A seed gives the same ones on every platform.
pub type Random = rand_chacha::ChaCha8Rng;

/// Random numbers from a seed.
pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The largest `size` that [`Jury::generate`] takes: the statement's limits.
pub const FULL_SIZE: usize = 100;

/// All that is known about one problem. Inputs and outputs are whole files.
pub trait Jury: Sync {
    /// A valid input. `size` runs from 1, for tiny ones, to [`FULL_SIZE`].
    fn generate(&self, seed: u64, size: usize) -> String;

    /// A right output, by the textbook's method.
    fn solve(&self, input: &str) -> Result<String>;

    /// Valid inputs that are simpler than `input`, the boldest cuts first.
    fn shrink(&self, input: &str) -> Vec<String>;

    /// Named inputs to time a solution on, at the judge's size and in bulk.
    fn workloads(&self, seed: u64) -> Vec<(&'static str, String)>;

    /// The checker, if the problem has more than one right output.
    fn checker(&self) -> Option<Checker>;
}

/// Rules on an output, given the input and then the output. It fails on a bad input.
pub type Checker = fn(&str, &str) -> Result<Ruling>;

/// Whether an output is right, and if not, its first fault.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    Accepted,
    /// The right words, laid out differently.
    Presentation(String),
    Wrong(String),
}

/// Every jury, under the name that a problem's manifest gives as `jury`.
pub static JURIES: [(&str, &dyn Jury); 6] = [
    ("maze1792", &Cases::<maze::Maze>::JURY),
    ("game1804", &Cases::<game::Board>::JURY),
    ("redblack1818", &Cases::<red_black::Room>::JURY),
    ("knight8465", &Cases::<knight::Query>::JURY),
    ("tour1152", &Cases::<tour::Start<5, 6>>::JURY),
    ("tour1153", &Cases::<tour::Start<8, 8>>::JURY),
];

/// The jury called `name`.
pub fn find(name: &str) -> Option<&'static dyn Jury> {
    JURIES.iter().find(|(known, _)| *known == name).map(|&(_, jury)| jury)
}
