//! OpenJudge 1804, 小游戏: the fewest straight segments that link two cards.

use search_core::grid::{Grid, Links};
use search_core::io::{run, Input, Legend, Output, Result};

const CARDS: Legend = Legend { open: b' ', wall: b'X' };

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (mut board, mut links) = (Grid::default(), Links::default());
    let mut boards = 0u64;
    while let Some(size) = input.size_before_zeros()? {
        input.grid(&mut board, size, CARDS)?;
        links.set_board(&board);
        boards += 1;
        output.line(("Board #", boards, ":"));

        let mut pairs = 0u64;
        while let Some((from, to)) = input.pair_before_zeros(size)? {
            pairs += 1;
            match links.fewest_segments(from, to) {
                Some(segments) => output.line(("Pair ", pairs, ": ", segments, " segments.")),
                None => output.line(("Pair ", pairs, ": impossible.")),
            }
        }
        output.line("");
    }
    Ok(())
}
