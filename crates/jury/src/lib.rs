//! What a problem setter keeps: a validator, a generator, a textbook solver and any checker, in one file.
//!
//! The file `src/problems/NAME.rs` defines `pub const JURY`, a [`Jury`], and is found by its name.
//! Nothing here uses `search-core`, so a fault in that library cannot approve itself.

pub mod colouring;
mod dice;
pub mod floor;
pub mod game;
mod grid;
mod jury;
pub mod knight;
pub mod program;
pub mod queens;
mod reader;
pub mod search;
mod serve;
pub mod shapes;
mod shrink;
mod sketch;
pub mod sliding;
pub mod sudoku;
mod tape;
pub mod tour;
mod validation;
mod workloads;

pub use jury_protocol::{FULL_SIZE, Ruling, Workload};
use rand::SeedableRng;

pub use crate::dice::Dice;
pub use crate::grid::{Grid, Picture};
pub use crate::jury::Jury;
pub use crate::reader::Reader;
pub use crate::shrink::Shrinker;
pub use crate::sketch::Sketch;

include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// The jury called `name`.
pub fn find(name: &str) -> Option<&'static Jury> {
    JURIES.iter().find(|(known, _)| *known == name).map(|&(_, jury)| jury)
}

/// Plain random numbers. A seed gives the same ones on every platform.
pub type Random = rand_chacha::ChaCha8Rng;

/// Random numbers from a seed.
pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
