//! OpenJudge 1998, 寻找Nemo: the fewest doors between the origin and Nemo.
//!
//! A state is a unit square, with x as its row. Crossing a door costs 1, and open water nothing.

use search_core::grid::{Cell, Matrix, Size};
use search_core::io::{run, Input, Output, Result};
use search_core::search::cheapest;

const FURTHEST: isize = 1999;
/// A unit of wall or door: its lower or left end, and its direction.
type Edge = (Cell, usize);
/// For each direction, the step along it, and the step back across it.
const ALONG: [(isize, isize); 2] = [(1, 0), (0, 1)];
const BACK: [(isize, isize); 2] = [(0, -1), (-1, 0)];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("-1 -1")? {
        let mut line = input.line()?;
        let (walls, doors): (u64, u64) = (line.read("M", ..)?, line.read("N", ..)?);
        let walls: Vec<_> = (0..walls).map(|_| read_stretch(input, true)).collect::<Result<_>>()?;
        let doors: Vec<_> = (0..doors).map(|_| read_stretch(input, false)).collect::<Result<_>>()?;
        let mut line = input.line()?;
        let (x, y): (f64, f64) = (line.read("Nemo's x", ..)?, line.read("Nemo's y", ..)?);

        // Past the last wall the sea is open, so one more row and column stand for all of it.
        let ends = walls.iter().chain(&doors).map(|&((end, _), length)| end.row.max(end.column) + length);
        let last = ends.max().unwrap_or(0);
        let sea = Size::new(last as usize + 1, last as usize + 1);
        let mut tolls = Matrix::filled((sea, 0..2), Some(0u8));
        for (stretches, toll) in &[(walls, None), (doors, Some(1))] {
            for &((end, direction), length) in stretches {
                let units = std::iter::successors(Some(end), |&unit| Some(unit + ALONG[direction]));
                units.take(length as usize).for_each(|unit| tolls[(unit, direction)] = *toll);
            }
        }
        let search = cheapest(sea, Cell::new(0, 0), |&square, next| {
            for direction in 0..2 {
                let (behind, ahead) = (square + BACK[direction], square + ALONG[1 - direction]);
                for &(edge, target) in &[(square, behind), (ahead, ahead)] {
                    if let Some(&Some(toll)) = tolls.get((edge, direction)) {
                        next.push((target, toll.into()));
                    }
                }
            }
        });
        let inside = |at: f64| at.max(0.0).min(last as f64) as isize;
        output.line(search.to(Cell::new(inside(x), inside(y))).map_or(-1, |doors| doors as i64));
    }
    Ok(())
}

/// A line `x y d`, which for a wall goes on with its length.
fn read_stretch(input: &mut Input, is_wall: bool) -> Result<(Edge, isize)> {
    let mut line = input.line()?;
    let end = Cell::new(line.read("x", 1..=FURTHEST)?, line.read("y", 1..=FURTHEST)?);
    let direction = line.read("d", 0..=1)?;
    let room = FURTHEST - if direction == 0 { end.row } else { end.column };
    Ok(((end, direction), if is_wall { line.read("t", 0..=room)? } else { 1 }))
}
