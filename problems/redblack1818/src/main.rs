//! OpenJudge 1818, 红与黑: count the tiles that can be reached from `@`.
//!
//! No route is needed, so a flood fill can move 64 cells at a time.

use search_core::prelude::*;

const TILES: Legend = Legend { open: b'.', wall: b'#' };

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (mut room, mut flood) = (Grid::default(), Flood::default());
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let (width, height) = (line.read("the width", 1..=MAX_SIDE)?, line.read("the height", 1..=MAX_SIDE)?);
        let start = input.grid_with_marker(&mut room, Size::new(height, width), TILES, b'@')?;
        output.line(flood.region_size(&room, start));
    }
    Ok(())
}
