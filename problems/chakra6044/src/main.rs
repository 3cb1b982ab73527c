//! OpenJudge 6044, 鸣人和佐助: the shortest way to Sasuke, when each enemy costs a point of chakra.
//!
//! A later arrival with more chakra may win, so the chakra left is part of the state.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let chakra: u64 = input.read("T", ..)?;
    let map = input.characters(size, b"*#@+")?;
    let (naruto, sasuke) = (map.only(b'@')?, map.only(b'+')?);
    // A point for every step of the direct way is as good as any more.
    let chakra = chakra.min(naruto.distance(sasuke) as u64) as i16;
    let search = fewest_steps(Stocked(size), (naruto, chakra), |&(cell, left), next| {
        looks_like!(next, (left, " chakra"), on map);
        for (cell, tile) in map.around(cell, &FOUR_WAYS) {
            next.push((cell, if tile == b'#' { left - 1 } else { left }));
        }
    });
    output.line_or(search.to_any(|&(cell, _)| cell == sasuke), -1);
    Ok(())
}
