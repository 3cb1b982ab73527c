//! Searches, grids and checked input for online judges.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`io`] | Input that checks its format, buffered output, and [`io::run`] to join them |
//! | [`grid`] | Cells and sizes, grids of values, and grids of open cells and walls |
//! | [`graph`] | Graphs given as a list of edges |
//! | [`space`] | The states that a search may visit, and how it remembers them |
//! | [`search`] | Fewest steps, cheapest cost, components and backtracking |
//! | [`walk`] | Quicker answers to the commonest questions about a grid |
//! | [`knight`] | Finding a knight's tour, and counting them all |
//! | [`picture`] | How a state looks in the pictures of `cargo xtask show` |
//! | [`prelude`] | All of those at once |
//!
//! The crate has no dependencies and no `unsafe`, and compiles with Rust 1.41, because it is
//! bundled into the files that judges compile.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[macro_use]
mod record;

mod blocks;
mod engines;
pub mod graph;
pub mod grid;
mod grids;
pub mod io;
pub mod knight;
pub mod picture;
pub mod prelude;
mod radix_queue;
pub mod search;
pub mod space;
mod two_ends;
mod union_find;
pub mod walk;
