//! OpenJudge 1159, Maze: can the treasure be reached, when a door needs every key of its letter?
//!
//! A key never does harm, and every step can be taken back. So each cell is visited once, and the
//! last key of a letter is a move to the doors of that letter that have been met.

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
        let maze = input.characters(size, TILES)?;
        let (start, treasure) = (maze.only(b'S')?, maze.only(b'G')?);
        // For each key, how many are missing. A door without a key stays shut.
        let (mut missing, mut is_shut) = ([0; 256], [false; 256]);
        maze.values().iter().filter(|&&tile| tile >= b'a').for_each(|&key| missing[key as usize] += 1);
        DOORS.iter().for_each(|&door| is_shut[door as usize] = true);

        let mut doors_met = Vec::new();
        let walk = fewest_steps(size, start, |&cell, next| {
            if let key @ b'a'..=b'z' = maze[cell] {
                missing[key as usize] -= 1;
                if missing[key as usize] == 0 {
                    let door = key.to_ascii_uppercase();
                    is_shut[door as usize] = false;
                    next.extend(doors_met.iter().copied().filter(|&cell| maze[cell] == door));
                }
            }
            maze.around(cell, &FOUR_WAYS).for_each(|(cell, tile)| {
                if is_shut[tile as usize] {
                    doors_met.push(cell);
                } else {
                    next.push_if(tile != b'X', cell);
                }
            });
        });
        output.line(if walk.to(treasure).is_some() { "YES" } else { "NO" });
    }
    Ok(())
}
