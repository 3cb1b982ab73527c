//! OpenJudge 1159, Maze: can the treasure be reached, when a door needs every key of its letter?
//!
//! A key never does harm, and every step can be taken back. So walk to the nearest key, pick it up,
//! and search on from there. A state is a cell and the number of keys held.

use search_core::prelude::*;

/// Every capital but `X`, `S` and `G` is a door, and its small letter is its key.
const TILES: &[u8] = b"X.SGABCDEFHIJKLMNOPQRTUVWYZabcdefhijklmnopqrtuvwyz";
const DOORS: &[u8] = b"ABCDEFHIJKLMNOPQRTUVWYZ";

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let size = input.line()?.size(MAX_SIDE)?;
        let mut maze = input.characters(size, TILES)?;
        let (start, treasure) = (maze.only(b'S')?, maze.only(b'G')?);
        // For each key, how many are left. A door without a key stays shut, like a wall.
        let (mut left, mut is_open) = ([0; 256], [true; 256]);
        maze.values().iter().filter(|&&tile| tile >= b'a').for_each(|&key| left[key as usize] += 1);
        DOORS.iter().chain(b"X").for_each(|&tile| is_open[tile as usize] = false);

        let mut picked_up = 0;
        let walk = fewest_steps(Stocked(size).wide(), (start, 0), |&(cell, held), next| {
            looks_like!(next, ("keys: ", held), on maze.map(|&tile| if tile == b'X' { b'#' } else { tile }));
            if held < picked_up {
                return;
            }
            if let key @ b'a'..=b'z' = maze[cell] {
                maze[cell] = b'.';
                picked_up += 1;
                left[key as usize] -= 1;
                is_open[key.to_ascii_uppercase() as usize] = left[key as usize] == 0;
            }
            maze.around(cell, &FOUR_WAYS)
                .for_each(|(cell, tile)| next.push_if(is_open[tile as usize], (cell, picked_up)));
        });
        output.line(if walk.to_any(|&(cell, _)| cell == treasure).is_some() { "YES" } else { "NO" });
    }
    Ok(())
}
