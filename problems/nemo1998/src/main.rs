//! OpenJudge 1998, 寻找Nemo: the fewest doors between the origin and Nemo.
//!
//! With all coordinates doubled, a unit square is a cell with odd ones, and each of its edges is a
//! cell beside it. Crossing a door costs 1, and open water nothing.

use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
use search_core::io::{run, Input, Output, Result};
use search_core::search::cheapest;

const FURTHEST: isize = 1999;

/// Some edges in a line, and the cost of crossing them. A wall has none.
struct Stretch {
    x: isize,
    y: isize,
    step: (isize, isize),
    length: isize,
    toll: Option<u8>,
}

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("-1 -1")? {
        let mut line = input.line()?;
        let (walls, doors): (u64, u64) = (line.read("M", ..)?, line.read("N", ..)?);
        let mut stretches = Vec::new();
        for toll in (0..walls).map(|_| None).chain((0..doors).map(|_| Some(1))) {
            stretches.push(read_stretch(input, toll)?);
        }
        let mut line = input.line()?;
        let (x, y): (f64, f64) = (line.read("Nemo's x", ..)?, line.read("Nemo's y", ..)?);
        if x < 0.0 || y < 0.0 {
            return Err(input.error("a position that is not negative", "one that is"));
        }

        // Past the last wall the sea is open, so one more row and column stand for all of it.
        let reach = |it: &Stretch| (it.x + it.step.0 * it.length).max(it.y + it.step.1 * it.length);
        let last = stretches.iter().map(reach).max().unwrap_or(0);
        let square = |x: f64, y: f64| {
            Cell::new(2 * x.min(last as f64) as isize + 1, 2 * y.min(last as f64) as isize + 1)
        };
        let side = 2 * last as usize + 2;
        let mut sea = Matrix::filled(Size::new(side, side), Some(0));
        for Stretch { x, y, step, length, toll } in stretches {
            for along in (1..2 * length).step_by(2) {
                sea[Cell::new(2 * x + along * step.0, 2 * y + along * step.1)] = toll;
            }
        }
        let search = cheapest(sea.size(), square(0.0, 0.0), |&square, next| {
            for (edge, toll) in sea.around(square, &FOUR_WAYS) {
                next.extend(toll.map(|toll| (edge + (edge - square), toll.into())));
            }
        });
        output.line(search.to(square(x, y)).map_or(-1, |doors| doors as i64));
    }
    Ok(())
}

/// A line `x y d`, which for a wall goes on with its length.
fn read_stretch(input: &mut Input, toll: Option<u8>) -> Result<Stretch> {
    let mut line = input.line()?;
    let (x, y) = (line.read("x", 1..=FURTHEST)?, line.read("y", 1..=FURTHEST)?);
    let (step, from) = if line.read("d", 0..=1)? == 0 { ((1, 0), x) } else { ((0, 1), y) };
    let length = if toll.is_none() { line.read("t", 0..=FURTHEST - from)? } else { 1 };
    Ok(Stretch { x, y, step, length, toll })
}
