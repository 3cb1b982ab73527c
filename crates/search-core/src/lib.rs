//! Grid searches, backtracking, knight's tours and checked input for online judges.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`io`] | Streaming input that checks its format, buffered output, and [`io::run`] to join them |
//! | [`grid`] | Grids of open cells and walls: reachability, region fill, fewest straight segments |
//! | [`search`] | Depth-first search, breadth-first search and backtracking over any states |
//! | [`knight`] | Finding a knight's tour, and counting them all |
//!
//! The crate has no dependencies and no `unsafe`, and compiles with Rust 1.41, because it is
//! bundled into the files that judges compile.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod grid;
pub mod io;
pub mod knight;
pub mod search;
