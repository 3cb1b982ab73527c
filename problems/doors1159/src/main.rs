//! OpenJudge 1159, Maze: can the treasure be reached, when a door needs every key of its letter?
//!
//! A key never does harm, and every step can be taken back. So walk to the nearest key, pick it up,
//! and search on from there. A state is a cell and the number of keys held.

use search_core::prelude::*;

/// Every capital but `X`, `S` and `G` is a door, and its small letter is its key.
const TILES: &[u8] = b"X.SGABCDEFHIJKLMNOPQRTUVWYZabcdefhijklmnopqrtuvwyz";

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let size = input.line()?.size(MAX_SIDE)?;
        let mut maze = input.characters(size, TILES)?;
        let (start, treasure) = (maze.only(b'S')?, maze.only(b'G')?);
        // For each letter, how many tiles have it. A door without a key stays shut, like a wall.
        let mut left = Matrix::filled(0..=255u8, 0);
        maze.values().iter().for_each(|&tile| left[tile] += 1);
        let mut is_open =
            Matrix::from_fn(0..=255u8, |tile| !tile.is_ascii_uppercase() || b"SG".contains(&tile));

        let mut picked_up = 0;
        let walk = fewest_steps(Stocked(size).wide(), (start, 0), |&(cell, held), next| {
            if held < picked_up {
                return;
            }
            if let key @ b'a'..=b'z' = maze[cell] {
                maze[cell] = b'.';
                picked_up += 1;
                left[key] -= 1;
                is_open[key.to_ascii_uppercase()] = left[key] == 0;
            }
            maze.around(cell, &FOUR_WAYS)
                .for_each(|(cell, tile)| next.push_if(is_open[tile], (cell, picked_up)));
        });
        output.line(if walk.to_any(|&(cell, _)| cell == treasure).is_some() { "YES" } else { "NO" });
    }
    Ok(())
}
