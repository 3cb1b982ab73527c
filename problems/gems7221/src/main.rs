//! OpenJudge 7221, 拯救公主: the quickest way to the princess with K kinds of gem.
//!
//! A state is a cell and the kinds still missing. A step onto a portal may end on any of them.

use search_core::grid::{FOUR_WAYS, MAX_SIDE};
use search_core::io::{run, Input, Output, Result};
use search_core::search::fewest_steps;
use search_core::space::Burdened;

const KINDS: usize = 5;
const ALL_KINDS: u32 = (1 << KINDS) - 1;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    for _ in input.cases()? {
        let size = input.size(MAX_SIDE)?;
        let needed: u64 = input.read("K", 1..)?;
        let map = input.characters(size, b".#SE$01234")?;
        let (hero, princess, portals) = (map.only(b'S')?, map.only(b'E')?, map.at_most(100, b'$')?);
        let search = fewest_steps(Burdened(size, KINDS), (hero, ALL_KINDS), |&(cell, missing), next| {
            map.around(cell, &FOUR_WAYS).for_each(|(cell, tile)| match tile {
                b'$' => next.extend(portals.iter().map(|&portal| (portal, missing))),
                b'0'..=b'4' => next.push((cell, missing & !(1 << (tile - b'0')))),
                _ => next.push_if(tile != b'#', (cell, missing)),
            });
        });
        match search.to_any(|&(cell, missing)| {
            cell == princess && (ALL_KINDS ^ missing).count_ones() as u64 >= needed
        }) {
            Some(time) => output.line(time),
            None => output.line("oop!"),
        }
    }
    Ok(())
}
