//! Sliding puzzles. A board lists the tiles of a square row by row, with 0 for the hole.

use itertools::Itertools;

use crate::Dice;

/// The moves of the hole, so that `way ^ 1` undoes `way`.
pub const WAYS: [char; 4] = ['r', 'l', 'd', 'u'];

/// The tiles in order, and the hole last.
pub fn goal(side: usize) -> Vec<usize> {
    (1..side * side).chain([0]).collect()
}

/// The cell that the hole comes to, unless that is off the board.
pub fn beside(side: usize, hole: usize, way: usize) -> Option<usize> {
    match WAYS[way] {
        'r' if hole % side < side - 1 => Some(hole + 1),
        'l' if !hole.is_multiple_of(side) => Some(hole - 1),
        'd' if hole / side < side - 1 => Some(hole + side),
        'u' if hole / side > 0 => Some(hole - side),
        _ => None,
    }
}

/// Where the hole is.
pub fn hole(board: &[usize]) -> usize {
    board.iter().take_while(|&&tile| tile != 0).count()
}

/// The goal after up to `most` slides, none of which undoes the last.
pub fn scrambled(dice: &mut Dice, side: usize, most: usize) -> Vec<usize> {
    let (mut board, mut before) = (goal(side), None);
    for choice in dice.list(0..=most, |dice| dice.pick(&[0, 1, 2, 3, 4, 5])) {
        let hole = hole(&board);
        let cells = (0..4).filter_map(|way| beside(side, hole, way));
        let cells = cells.filter(|&cell| Some(cell) != before).collect_vec();
        board.swap(hole, cells[choice % cells.len()]);
        before = Some(hole);
    }
    board
}

/// A slide is one swap, and takes the hole one step. So the swaps that sort the board, and the steps
/// that take the hole home, must both be odd or both be even.
pub fn can_be_solved(board: &[usize]) -> bool {
    let (side, hole) = (board.len().isqrt(), hole(board));
    let homes = board.iter().map(|tile| (tile + board.len() - 1) % board.len());
    let swaps = homes.tuple_combinations().filter(|(earlier, later)| earlier > later).count();
    swaps % 2 == (hole / side + hole % side) % 2
}
