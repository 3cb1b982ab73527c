//! AOJ ALDS1_13_C, 15 Puzzle: the fewest slides that put the tiles in order.
//!
//! IDA*, with the tiles split into groups. A slide moves one tile, so the slides that each group
//! needs for itself add up to an estimate. Larger groups give a far better one, but their tables
//! take longer to build, so each size waits until the search has taken about that long.

mod groups;
#[cfg(test)]
mod tests;

use self::groups::{beside, cells, digit_of, slid, Groups, GOAL, SIZES};
use search_core::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
struct Board {
    /// The cell of each tile, as in [`GOAL`].
    layout: u64,
    /// The same board with rows and columns swapped. It needs as many slides, but has other groups.
    mirrored: u64,
    hole: u8,
    last_hole: u8,
}

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut groups = Staged::new(Groups::of(SIZES[0]))
        .after(800_000, || Groups::of(SIZES[1]))
        .after(10_000_000, || Groups::of(SIZES[2]));
    let beside: Vec<u32> = (0..16).map(|cell| beside(1 << cell)).collect();
    loop {
        let estimate = |board: &Board| groups.get().slides(board.layout, board.mirrored);
        let search = deepening(read_board(input)?, estimate, |board, go| {
            looks_like!(go, picture(board));
            let tiles = beside[usize::from(board.hole)] & !(1 << board.last_hole);
            cells(tiles).try_for_each(|cell| go.to(slide(board, cell)))
        });
        output.line(search.to_any(|board| board.layout == GOAL).expect("the board can be solved"));
        if input.is_finished() {
            return Ok(());
        }
    }
}

fn slide(board: &Board, cell: u8) -> Board {
    let mirrored = slid(board.mirrored, mirror(cell), mirror(board.hole));
    Board { layout: slid(board.layout, cell, board.hole), mirrored, hole: cell, last_hole: board.hole }
}

fn mirror(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
}

fn picture(board: &Board) -> String {
    board_of(Size::new(4, 4), |cell| match (4 * cell.row + cell.column) as u8 {
        cell if cell == board.hole => ".".to_owned(),
        cell => (1 + (GOAL >> digit_of(board.layout, cell) & 15)).to_string(),
    })
}

fn read_board(input: &mut Input) -> Result<Board> {
    let (mut board, mut tiles, mut disorder) = (Board::default(), Vec::with_capacity(16), 0);
    for cell in 0..16 {
        let tile: u8 = input.read("a tile", 0..=15)?;
        if tiles.contains(&tile) {
            return Err(input.error("sixteen different numbers", (tile, " twice")));
        } else if tile == 0 {
            board = Board { hole: cell, last_hole: cell, ..board };
        } else {
            board.layout |= u64::from(cell) << digit_of(GOAL, tile - 1);
            board.mirrored |= u64::from(mirror(cell)) << digit_of(GOAL, mirror(tile - 1));
            disorder += tiles.iter().filter(|&&earlier| earlier > tile).count();
        }
        tiles.push(tile);
    }
    // No slide changes whether this sum is odd, and it is 3 in the goal.
    if (disorder + usize::from(board.hole / 4)) % 2 == 0 {
        return Err(input.error("a board that can be solved", "one that cannot"));
    }
    Ok(board)
}
