//! Bailian 1077, Eight: moves of the `x` that put the tiles of the 8-puzzle in order.
//!
//! A board is a permutation of nine things. Every move can be taken back, so search from both ends.

use search_core::prelude::*;

const SIZE: Size = Size::new(3, 3);
/// The tiles `1` to `8` are 0 to 7.
const HOLE: u8 = 8;
const GOAL: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, HOLE];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (boards, start) = (Labelled(Arrangements::among(9)), read_board(input)?);
    let search = from_both_ends(boards, (start, ' '), (GOAL, ' '), |&(board, _), next| {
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
    let route = if pairs_out_of_order(start) % 2 == 0 { search.route() } else { None };
    match route {
        Some(route) => output.line(route[1..].iter().map(|&(_, name)| name).collect::<String>()),
        None => output.line("unsolvable"),
    }
    Ok(())
}

/// A move takes a tile past two others or none, so an odd number stays odd.
fn pairs_out_of_order(board: [u8; 9]) -> usize {
    let larger_before =
        |at: usize| board[..at].iter().filter(|&&tile| tile != HOLE && tile > board[at]).count();
    (0..9).map(larger_before).sum()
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
