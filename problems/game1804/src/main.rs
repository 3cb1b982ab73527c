//! OpenJudge 1804, 小游戏: the fewest straight segments that link two cards.
//!
//! A segment lies in a run of empty cells, so the search goes from run to run.

use search_core::prelude::*;

const CARDS: Legend = Legend { open: b' ', wall: b'X' };

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (mut board, mut links) = (Grid::default(), Links::default());
    let mut boards = 0u64;
    while !input.closes_with("0 0")? {
        let mut line = input.line()?;
        let (width, height) = (line.read("the width", 1..=MAX_SIDE)?, line.read("the height", 1..=MAX_SIDE)?);
        input.grid(&mut board, Size::new(height, width), CARDS)?;
        links.set_board(&board);
        boards += 1;
        output.line(("Board #", boards, ":"));

        let mut pairs = 0u64;
        while !input.skips_line("0 0 0 0")? {
            let mut line = input.line()?;
            let (from, to) = (read_card(&mut line, board.size())?, read_card(&mut line, board.size())?);
            if from == to {
                let twice = ("`", to.column + 1, " ", to.row + 1, "` twice");
                return Err(input.error("two different cells", twice));
            }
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

/// `x y`, where x is the column and both count from 1.
fn read_card(line: &mut Line, board: Size) -> Result<Cell> {
    let x = line.read("x", 1..=board.columns as isize)?;
    Ok(Cell::new(line.read("y", 1..=board.rows as isize)? - 1, x - 1))
}
