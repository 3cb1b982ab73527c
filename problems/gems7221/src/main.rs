//! OpenJudge 7221, 拯救公主: the quickest way to the princess with K kinds of gem.
//!
//! A state is a cell and the kinds still missing. A step onto a portal may end on any of them.

use search_core::prelude::*;

/// A larger map would take too much memory with more than `FEW_KINDS`.
const LARGEST_WITH_MANY_KINDS: usize = 1_000_000;
const FEW_KINDS: usize = 6;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    // For each tile, the kind of its gem as a set. A table spares each step a branch.
    let mut gem_on = [0u32; 256];
    (0..10).for_each(|kind| gem_on[b'0' as usize + kind] = 1 << kind);
    for _ in input.cases()? {
        let size = input.size(MAX_SIDE)?;
        let needed: u64 = input.read("K", ..)?;
        let map = input.characters(size, b".#SE$0123456789")?;
        let (hero, princess) = (map.only(b'S')?, map.only(b'E')?);
        let portals: Vec<_> = map.cells_with(b'$').collect();
        let gems = map.values().iter().filter(|tile| tile.is_ascii_digit());
        let kinds = gems.max().map_or(0, |last| usize::from(last - b'0') + 1);
        if kinds > FEW_KINDS && size.area() > LARGEST_WITH_MANY_KINDS {
            let expected =
                ("gems below ", FEW_KINDS, " on a map of over ", LARGEST_WITH_MANY_KINDS, " cells");
            return Err(input.error(expected, kinds - 1));
        }

        let all_kinds: u32 = (1 << kinds) - 1;
        // With the same gems, only the first jump can gain anything.
        let mut has_jumped = vec![false; 1 << kinds];
        let search = fewest_steps(Burdened(size, kinds), (hero, all_kinds), |&(cell, missing), next| {
            looks_like!(next, ("gems {", Spaced((0..kinds).filter(|kind| missing >> kind & 1 == 0)), "}"), on map);
            map.around(cell, &FOUR_WAYS).for_each(|(cell, tile)| {
                if tile == b'$' && !has_jumped[missing as usize] {
                    has_jumped[missing as usize] = true;
                    next.extend(portals.iter().map(|&portal| (portal, missing)));
                }
                next.push_if(tile != b'#', (cell, missing & !gem_on[tile as usize]));
            });
        });
        let found = |missing: u32| u64::from((all_kinds ^ missing).count_ones());
        let time = search.to_any(|&(cell, missing)| cell == princess && found(missing) >= needed);
        output.line_or(time, "oop!");
    }
    Ok(())
}
