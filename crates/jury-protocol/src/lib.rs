//! What the tools ask of a running jury, and what it answers.
//!
//! A request is a line of JSON. So is its reply, a `Result` with a `String` for an error. A zero byte
//! goes before each reply, to part it from whatever a jury prints.

use serde::{Deserialize, Serialize};

/// The size of input at which generators reach the statement's limits.
pub const FULL_SIZE: usize = 100;

/// The argument after a jury's name that makes its program answer requests.
pub const SERVE: &str = "--serve";

#[derive(Deserialize, Serialize)]
pub enum Request {
    /// Gets a `bool`.
    HasChecker,
    /// Gets a `usize`: how many inputs `stress` tries unless it is told.
    Attempts,
    /// Gets an input.
    Generate { seed: u64, size: usize },
    /// Gets a right output.
    Solve { input: String },
    /// Gets a [`Ruling`].
    Check { input: String, output: String },
    /// Gets a simpler form of that generated input, as an `Option`.
    Shrink { seed: u64, size: usize },
    /// Says whether the last such form still fails, and gets the next.
    ShrinkOn { still_fails: bool },
    /// Gets a list of [`Workload`]s.
    Workloads { seed: u64 },
}

/// Whether an output is right, and if not, its first fault.
#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub enum Ruling {
    Accepted,
    /// The right words, laid out differently.
    Presentation(String),
    Wrong(String),
}

/// An input to time programs on.
#[derive(Deserialize, Serialize)]
pub struct Workload {
    pub name: String,
    pub input: String,
    /// Whether its sizes are past the statement's, which a program need not accept.
    pub is_stretched: bool,
}
