//! The general searches and the number formats, each beside what a person would use instead.
//!
//! ```text
//! cargo bench -p search-core
//! ```

// Only the library keeps to Rust 1.41.
#![allow(clippy::incompatible_msrv)]

mod a_star;
mod eight_puzzle;
mod fifteen_puzzle;
mod large_grid;
mod many_states;
mod numbers;
mod queens;
mod sticks;

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::Divan::default().sample_count(10).config_with_args().main();
}
