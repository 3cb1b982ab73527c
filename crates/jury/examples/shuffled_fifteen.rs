//! Prints boards of the 15-puzzle for timing: `shuffled_fifteen SEED COUNT`.
//!
//! Every board that can be solved is equally likely. They need 53 slides on average, which is beyond
//! the statement of `fifteen` and too much for its jury's solver.

use anyhow::{Context, Result};
use itertools::Itertools;
use rand::seq::SliceRandom;

fn main() -> Result<()> {
    let (seed, count) = std::env::args().skip(1).collect_tuple().context("give a seed and a count")?;
    let mut random = jury::random(seed.parse().context("the seed must be a number")?);
    let boards = std::iter::repeat_with(|| {
        let mut board = (0..16).collect_vec();
        board.shuffle(&mut random);
        board
    });
    let count = count.parse().context("the count must be a number")?;
    for board in boards.filter(|board| jury::sliding::can_be_solved(board)).take(count) {
        println!("{}", board.iter().join(" "));
    }
    Ok(())
}
