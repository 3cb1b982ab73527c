//! OpenJudge 1817, 城堡问题: count the rooms, and measure the largest.
//!
//! It is the task of 166, but its statement lets a wall code be over 15. Only four bits count.

use search_core::prelude::*;

/// Each step, with the bit of the wall that bars it: in the code of this cell, and in that of the next.
const WALLS: [((isize, isize), u8, u8); 4] = [(LEFT, 1, 4), (UP, 2, 8), (RIGHT, 4, 1), (DOWN, 8, 2)];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let castle: Matrix<u8> = input.numbers(size, "a wall code", ..)?;
    let rooms = components(size, |&cell, next| {
        looks_like!(next, on castle);
        for &(step, here, there) in &WALLS {
            if let Some(beyond) = castle.get(cell + step) {
                next.push_if((castle[cell] & here) | (beyond & there) == 0, cell + step);
            }
        }
    });
    let (count, largest) = rooms.fold((0, 0), |(count, largest), room| (count + 1, room.size.max(largest)));
    output.line(count);
    output.line(largest);
    Ok(())
}
