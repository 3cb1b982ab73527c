//! The problems, and the commands that use their juries.

mod bench;
mod formats;
mod juries;
/// A program of its own. It is a module too, so that it is formatted and linted.
#[allow(dead_code)]
mod planted;
pub mod problems;
mod readme;
mod stress;
mod traps;
