//! OpenJudge 1998, 寻找Nemo: the fewest doors between the origin and Nemo.
//!
//! Only the lines on which a wall or a door ends matter. Along each axis, those lines get the odd
//! numbers and the gaps between them the even ones. So a patch of water is a cell with even
//! coordinates, and each of its edges is a cell beside it. Crossing a door costs 1, and water nothing.

use search_core::grid::{Cell, Matrix, Size, DOWN, FOUR_WAYS, RIGHT};
use search_core::io::{run, Input, Output, Result};
use search_core::search::cheapest_from_any;

const FURTHEST: i32 = 1_000_000_000;
const MOST_LINES: usize = 2048;

/// A wall or a door from one `[x, y]` to another, and the cost of crossing it. A wall has none.
struct Stretch {
    from: [i32; 2],
    to: [i32; 2],
    toll: Option<u8>,
}

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("-1 -1")? {
        let mut line = input.line()?;
        let (walls, doors): (u64, u64) = (line.read("M", ..)?, line.read("N", ..)?);
        // For each axis, the lines that matter, in order. The origin lies on one.
        let (mut stretches, mut lines) = (Vec::new(), [vec![0], vec![0]]);
        for toll in (0..walls).map(|_| None).chain((0..doors).map(|_| Some(1))) {
            let stretch = read_stretch(input, toll)?;
            for (axis, lines) in lines.iter_mut().enumerate() {
                for end in &[stretch.from[axis], stretch.to[axis]] {
                    if let Err(place) = lines.binary_search(end) {
                        lines.insert(place, *end);
                    }
                }
                if lines.len() > MOST_LINES {
                    return Err(
                        input.error(("up to ", MOST_LINES, " different coordinates on an axis"), "more")
                    );
                }
            }
            stretches.push(stretch);
        }
        let mut line = input.line()?;
        let (x, y): (f64, f64) = (line.read("Nemo's x", ..)?, line.read("Nemo's y", ..)?);

        let gap = |axis: usize, at: f64| {
            2 * lines[axis].iter().filter(|&&line| f64::from(line) <= at).count() as isize
        };
        let number = |axis: usize, at: i32| 2 * lines[axis].binary_search(&at).unwrap_or(0) as isize + 1;
        let corner = |[x, y]: [i32; 2]| Cell::new(number(0, x), number(1, y));
        let mut sea = Matrix::filled(Size::new(2 * lines[0].len() + 1, 2 * lines[1].len() + 1), Some(0));
        for Stretch { from, to, toll } in stretches {
            let (from, to) = (corner(from), corner(to));
            let step = if from.row < to.row { DOWN } else { RIGHT };
            for along in (1..from.distance(to) as isize).step_by(2) {
                sea[from + (along * step.0, along * step.1)] = toll;
            }
        }
        // If a wall runs through the origin, the way may start on either side of it.
        let starts = [(-1, -1), (-1, 1), (1, -1), (1, 1)].iter().map(|&aside| corner([0, 0]) + aside);
        let search = cheapest_from_any(sea.size(), starts, |&patch, next| {
            for (edge, toll) in sea.around(patch, &FOUR_WAYS) {
                next.extend(toll.map(|toll| (edge + (edge - patch), toll.into())));
            }
        });
        output.line(search.to(Cell::new(gap(0, x), gap(1, y))).map_or(-1, |doors| doors as i64));
    }
    Ok(())
}

/// A line `x y d`, which for a wall goes on with its length.
fn read_stretch(input: &mut Input, toll: Option<u8>) -> Result<Stretch> {
    let mut line = input.line()?;
    let from = [line.read("x", -FURTHEST..=FURTHEST)?, line.read("y", -FURTHEST..=FURTHEST)?];
    let (mut to, axis) = (from, line.read("d", 0..=1)? as usize);
    to[axis] += if toll.is_none() { line.read("t", 0..=FURTHEST - from[axis])? } else { 1 };
    Ok(Stretch { from, to, toll })
}
