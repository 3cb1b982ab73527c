//! A board has the tile of each cell, row by row.

use search_core::prelude::*;

/// The tiles `1` to `8` are 0 to 7.
pub const HOLE: u8 = 8;
pub const GOAL: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, HOLE];

/// A move takes a tile past two others or none, so an odd number of pairs out of order stays odd.
pub fn can_be_solved(board: [u8; 9]) -> bool {
    let larger_before =
        |at: usize| board[..at].iter().filter(|&&tile| tile != HOLE && tile > board[at]).count();
    (0..9).map(larger_before).sum::<usize>() % 2 == 0
}

pub fn read_board(input: &mut Input) -> Result<[u8; 9]> {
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
