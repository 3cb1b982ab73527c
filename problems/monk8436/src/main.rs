//! OpenJudge 8436, Saving Tang Monk: the quickest way to the monk, past keys in order and snakes.
//!
//! A walk takes its steps, and a minute for each snake that it has met. So the snakes met are a
//! burden, and the answer is the best of the walks that reach the monk with all keys.

use search_core::prelude::*;

/// A larger palace would take too much memory with more than `FEW_SNAKES`.
const LARGEST_WITH_MANY_SNAKES: usize = 300;
const FEW_SNAKES: usize = 5;
const MANY_SNAKES: usize = 32;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let (side, keys): (usize, u64) = (line.read("N", 1..=MAX_SIDE)?, line.read("M", ..)?);
        // No room holds a tenth key, so to need more is no worse.
        let keys = keys.min(10) as u8;
        let palace = input.characters(Size::new(side, side), b".#KTS123456789")?;
        let (start, monk) = (palace.only(b'K')?, palace.only(b'T')?);
        let most_snakes = if side > LARGEST_WITH_MANY_SNAKES { FEW_SNAKES } else { MANY_SNAKES };
        let snakes = palace.at_most(most_snakes, b'S')?;
        let space = Burdened((0..=keys, palace.size()), snakes.len());
        let walks = fewest_steps(space, ((0, start), 0u32), |&((held, cell), met), next| {
            looks_like!(next, ("keys: ", held, ", snakes: ", met.count_ones()), on palace);
            palace.around(cell, &FOUR_WAYS).for_each(|(cell, room)| {
                if room == b'S' {
                    next.extend(snakes.binary_search(&cell).map(|snake| ((held, cell), met | 1 << snake)));
                } else {
                    let held = if room == b'1' + held && held < keys { held + 1 } else { held };
                    next.push_if(room != b'#', ((held, cell), met));
                }
            });
        });
        let fights = |met: u32| met.count_ones() as usize;
        let minutes = walks.to_best(|&(place, met)| Some(fights(met)).filter(|_| place == (keys, monk)));
        output.line_or(minutes, "impossible");
    }
    Ok(())
}
