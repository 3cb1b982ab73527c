//! OpenJudge 1818, 红与黑: count the tiles that can be reached from `@`.

use search_core::grid::{Flood, Grid};
use search_core::io::{run, Input, Legend, Output, Result};

const TILES: Legend = Legend { open: b'.', wall: b'#' };

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (mut room, mut flood) = (Grid::default(), Flood::default());
    while let Some(size) = input.size_before_zeros()? {
        let start = input.grid_with_marker(&mut room, size, TILES, b'@')?;
        output.line(flood.region_size(&room, start));
    }
    Ok(())
}
