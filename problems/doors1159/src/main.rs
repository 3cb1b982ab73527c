//! OpenJudge 1159, Maze: can the treasure be reached, when a door needs every key of its letter?
//!
//! A key never does harm, and every step can be taken back. So each cell is visited once, and the
//! last key of a letter is a move to the doors of that letter that have been met.

use search_core::prelude::*;

/// Every capital but `X`, `S` and `G` is a door, and its small letter is its key.
const TILES: &[u8] = b"X.SGABCDEFHIJKLMNOPQRTUVWYZabcdefhijklmnopqrtuvwyz";

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let size = input.line()?.size(MAX_SIDE)?;
        let maze = input.characters(size, TILES)?;
        let (start, treasure) = (maze.only(b'S')?, maze.only(b'G')?);
        // For each letter, how many keys are missing. A door without a key stays shut.
        let mut missing = [0; 26];
        maze.values()
            .iter()
            .filter(|tile| tile.is_ascii_lowercase())
            .for_each(|key| missing[letter(*key)] += 1);
        let (mut is_open, mut doors_met) = ([false; 26], Vec::new());
        let walk = fewest_steps(size, start, |&cell, next| {
            if let key @ b'a'..=b'z' = maze[cell] {
                missing[letter(key)] -= 1;
                if missing[letter(key)] == 0 {
                    is_open[letter(key)] = true;
                    next.extend(doors_met.iter().copied().filter(|&door| letter(maze[door]) == letter(key)));
                }
            }
            maze.around(cell, &FOUR_WAYS).for_each(|(cell, tile)| {
                if is_door(tile) && !is_open[letter(tile)] {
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

fn is_door(tile: u8) -> bool {
    tile.is_ascii_uppercase() & (tile != b'X') & (tile != b'S') & (tile != b'G')
}

fn letter(tile: u8) -> usize {
    usize::from(tile.to_ascii_lowercase() - b'a')
}
