//! OpenJudge 1817, 城堡问题: count the rooms, and measure the largest.
//!
//! It is the task of 166, but its statement lets a wall code be over 15. Only four bits count.

use search_core::grid::{Matrix, DOWN, LEFT, MAX_SIDE, RIGHT, UP};
use search_core::io::{run, Input, Output, Result};
use search_core::search::components;

/// The bit of each wall, with the step that it bars.
const WALLS: [(u8, (isize, isize)); 4] = [(1, LEFT), (2, UP), (4, RIGHT), (8, DOWN)];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let castle: Matrix<u8> = input.numbers(size, "a wall code", ..)?;
    let rooms = components(size, |&cell, next| {
        for &(wall, step) in &WALLS {
            next.push_if(castle[cell] & wall == 0, cell + step);
        }
    });
    let (count, largest) = rooms.fold((0, 0), |(count, largest), room| (count + 1, room.size.max(largest)));
    output.line(count);
    output.line(largest);
    Ok(())
}
