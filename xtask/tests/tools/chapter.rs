//! The problems, and the commands that use their juries.

pub mod problems;
mod stress;
