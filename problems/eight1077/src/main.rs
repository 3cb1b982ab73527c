//! Bailian 1077, Eight: moves of the `x` that put the tiles of the 8-puzzle in order.
//!
//! A board is a permutation of nine things. There are only 362,880, so a search can try them all.

use search_core::prelude::*;

const SIZE: Size = Size::new(3, 3);
/// The tiles `1` to `8` are 0 to 7.
const HOLE: u8 = 8;
const GOAL: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, HOLE];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let boards = Labelled(Arrangements::among(9));
    let search = fewest_steps(boards, (read_board(input)?, ' '), |&(board, _), next| {
        let hole = board.iter().take_while(|&&tile| tile != HOLE).count();
        for &(way, name) in &[(RIGHT, 'r'), (LEFT, 'l'), (UP, 'u'), (DOWN, 'd')] {
            let cell = SIZE.cell_at(hole) + way;
            if SIZE.contains(cell) {
                let mut moved = board;
                moved.swap(hole, SIZE.index_of(cell));
                next.push((moved, name));
            }
        }
    });
    match search.moves_to_any(|&board| board == GOAL) {
        Some(moves) => output.line(moves.into_iter().collect::<String>()),
        None => output.line("unsolvable"),
    }
    Ok(())
}

fn read_board(input: &mut Input) -> Result<[u8; 9]> {
    let mut board = [0; 9];
    for cell in 0..9 {
        let name: char = input.read("a tile", ..)?;
        match "12345678x".find(name.to_ascii_lowercase()) {
            Some(tile) if !board[..cell].contains(&(tile as u8)) => board[cell] = tile as u8,
            Some(_) => return Err(input.error("nine different tiles", ("`", name, "` twice"))),
            None => return Err(input.error("a tile (1 to 8, or x)", ("`", name, "`"))),
        }
    }
    Ok(board)
}
