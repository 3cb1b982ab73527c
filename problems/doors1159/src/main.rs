//! OpenJudge 1159, Maze: can the treasure be reached, when a door needs every key of its letter?
//!
//! One flood fill does it. A locked door waits, and the fill goes on behind it once its last key
//! is found. A door with no key stays shut.

use search_core::grid::{Cell, FOUR_WAYS, MAX_SIDE};
use search_core::io::{run, Input, Output, Result};
use search_core::search::fewest_steps;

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
        let mut keys = [0; 26];
        for key in maze.values().iter().filter(|tile| tile.is_ascii_lowercase()) {
            keys[usize::from(key - b'a')] += 1;
        }
        let mut missing: Vec<usize> = keys.iter().map(|&count| count.max(1)).collect();
        let mut waiting: Vec<Vec<Cell>> = vec![Vec::new(); missing.len()];
        let fill = fewest_steps(size, start, |&cell, next| {
            if let key @ b'a'..=b'z' = maze[cell] {
                let letter = usize::from(key - b'a');
                missing[letter] -= 1;
                if missing[letter] == 0 {
                    next.extend(waiting[letter].drain(..));
                }
            }
            for (cell, tile) in maze.around(cell, &FOUR_WAYS) {
                match tile {
                    b'X' => {}
                    b'S' | b'G' => next.push(cell),
                    b'A'..=b'Z' if missing[usize::from(tile - b'A')] > 0 => {
                        waiting[usize::from(tile - b'A')].push(cell)
                    }
                    _ => next.push(cell),
                }
            }
        });
        output.line(if fill.to(treasure).is_some() { "YES" } else { "NO" });
    }
    Ok(())
}
