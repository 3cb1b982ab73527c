//! A board has the tile of each cell, row by row.

use search_core::prelude::*;

pub const HOLE: u8 = 0;
pub const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, HOLE];

/// In a picture, the hole is an empty cell.
pub fn name_of(tile: u8) -> char {
    char::from(b".12345678"[usize::from(tile)])
}

/// A move takes a tile past two others or none, so an odd number of pairs out of order stays odd.
pub fn can_be_solved(board: [u8; 9]) -> bool {
    let larger_before = |at: usize| board[..at].iter().filter(|&&tile| tile > board[at]).count();
    (0..9).filter(|&at| board[at] != HOLE).map(larger_before).sum::<usize>() % 2 == 0
}

pub fn read_board(input: &mut Input) -> Result<[u8; 9]> {
    let mut board = [0; 9];
    for cell in 0..9 {
        let name: char = input.read("a tile", ..)?;
        match "x12345678".find(name.to_ascii_lowercase()) {
            Some(tile) if !board[..cell].contains(&(tile as u8)) => board[cell] = tile as u8,
            Some(_) => return Err(input.error("nine different tiles", ("`", name, "` twice"))),
            None => return Err(input.error("a tile (1 to 8, or x)", ("`", name, "`"))),
        }
    }
    Ok(board)
}
