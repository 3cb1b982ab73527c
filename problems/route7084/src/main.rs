//! OpenJudge 7084, 迷宫问题: print the shortest route across a maze of 5 by 5.
//!
//! The search is the usual one, asked for its route instead of its length.

use search_core::prelude::*;

const SIZE: Size = Size::new(5, 5);
const START: Cell = Cell::new(0, 0);

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let maze: Matrix<u8> = input.numbers(SIZE, "a cell", 0..=1)?;
    let search = fewest_steps(SIZE, START, |&cell, next| {
        looks_like!(next, on maze.map(|&wall| if wall == 1 { '#' } else { '.' }));
        for (cell, wall) in maze.around(cell, &FOUR_WAYS) {
            next.push_if(wall == 0, cell);
        }
    });
    let route = if maze[START] == 0 { search.route_to(SIZE.last_cell()) } else { None };
    for cell in route.ok_or_else(|| input.error("a way from corner to corner", "none"))? {
        output.line(("(", cell.row, ", ", cell.column, ")"));
    }
    Ok(())
}
