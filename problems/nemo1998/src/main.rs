//! OpenJudge 1998, 寻找Nemo: the fewest doors between the origin and Nemo.
//!
//! The walls cut the sea into patches. To swim to the next patch costs 1 through a door, and
//! nothing through open water.

mod sea;

use search_core::prelude::*;

use self::sea::{Border, Sea, Stretch, MOST_LINES};

const FURTHEST: i32 = 1_000_000_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("-1 -1")? {
        let mut line = input.line()?;
        let (walls, doors): (u64, u64) = (line.read("M", ..)?, line.read("N", ..)?);
        let mut stretches = Vec::new();
        for border in (0..walls).map(|_| Border::Wall).chain((0..doors).map(|_| Border::Door)) {
            stretches.push(read_stretch(input, border)?);
        }
        let too_many = || input.error(("up to ", MOST_LINES, " different coordinates on an axis"), "more");
        let sea = Sea::new(&stretches).ok_or_else(too_many)?;
        let mut line = input.line()?;
        let nemo = sea.patch_at(line.read("Nemo's x", ..)?, line.read("Nemo's y", ..)?);

        let search = cheapest_from_any(sea.size(), sea.patches_at_the_origin(), |&patch, next| {
            looks_like!(next, sea.name_of(patch), sea.picture(patch, nemo));
            for &step in &FOUR_WAYS {
                let border = sea.border(patch, step);
                next.push_if(border != Border::Wall, (patch + step, u64::from(border == Border::Door)));
            }
        });
        output.line_or(search.to(nemo), -1);
    }
    Ok(())
}

/// A line `x y d`, which for a wall goes on with its length.
fn read_stretch(input: &mut Input, border: Border) -> Result<Stretch> {
    let mut line = input.line()?;
    let from = [line.read("x", -FURTHEST..=FURTHEST)?, line.read("y", -FURTHEST..=FURTHEST)?];
    let (mut to, axis) = (from, line.read("d", 0..=1)? as usize);
    to[axis] += if border == Border::Wall { line.read("t", 0..=FURTHEST - from[axis])? } else { 1 };
    Ok(Stretch { from, to, border })
}
