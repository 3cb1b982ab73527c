//! The problems, and the commands that use their juries.

mod bench;
mod formats;
mod juries;
mod listing;
/// A program of its own. It is a module too, so that it is formatted and linted.
#[allow(dead_code)]
mod planted;
pub mod problems;
mod stress;
mod textbooks;
mod traps;
