//! OpenJudge 1159, Maze: can the treasure be reached, when a door needs every key of its letter?
//!
//! One flood fill does it. A locked door waits, and the fill goes on behind it once its last key
//! is found. A door with no key stays shut.

use search_core::grid::{Cell, FOUR_WAYS, MAX_SIDE};
use search_core::io::{run, Input, Output, Result};
use search_core::search::fewest_steps;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let size = input.line()?.size(MAX_SIDE)?;
        let maze = input.characters(size, b"X.SGABCDEabcde")?;
        let (start, treasure) = (maze.only(b'S')?, maze.only(b'G')?);
        let mut missing: Vec<usize> = (b'a'..=b'e').map(|key| maze.cells_with(key).count().max(1)).collect();
        let mut waiting: Vec<Vec<Cell>> = vec![Vec::new(); 5];
        let fill = fewest_steps(size, start, |&cell, next| {
            if let key @ b'a'..=b'e' = maze[cell] {
                let letter = usize::from(key - b'a');
                missing[letter] -= 1;
                if missing[letter] == 0 {
                    next.extend(waiting[letter].drain(..));
                }
            }
            for (cell, tile) in maze.around(cell, &FOUR_WAYS) {
                match tile {
                    b'A'..=b'E' if missing[usize::from(tile - b'A')] > 0 => {
                        waiting[usize::from(tile - b'A')].push(cell)
                    }
                    _ => next.push_if(tile != b'X', cell),
                }
            }
        });
        output.line(if fill.to(treasure).is_some() { "YES" } else { "NO" });
    }
    Ok(())
}
