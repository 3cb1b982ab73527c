//! Tours of long boards 3 or 4 wide, on which a knight that guesses soon blocks its own way back.
//!
//! Only a short part around the start is toured. The tour then grows towards both ends of the board, a
//! block of 12 squares at a time: one of its moves is replaced by a detour through the block.

use std::ops::Range;

use super::rules::is_inner_of_four;
use crate::engines::{found, not_found, recurse_with, Answer};
use crate::grids::{Cell, Size, KNIGHT_MOVES};

const BLOCK_AREA: usize = 12;
/// From this length on, every start that `rules_out` lets through has a tour.
const SHORTEST_PART: usize = 12;

/// A tour from `start`, grown from the one that `tour_of` gives for a part of the board. It fails if that
/// does, or if that tour has no move to spare at the edge of its part.
pub(super) fn grow_tour(
    board: Size,
    start: Cell,
    tour_of: impl Fn(Size, Cell) -> Option<Vec<Cell>>,
) -> Option<Vec<Cell>> {
    if board.rows > board.columns {
        let turned = |cell: Cell| Cell::new(cell.column, cell.row);
        let tour = grow_sideways(Size::new(board.columns, board.rows), turned(start), tour_of)?;
        return Some(tour.into_iter().map(turned).collect());
    }
    grow_sideways(board, start, tour_of)
}

fn grow_sideways(
    board: Size,
    start: Cell,
    tour_of: impl Fn(Size, Cell) -> Option<Vec<Cell>>,
) -> Option<Vec<Cell>> {
    let block = BLOCK_AREA / board.rows;
    let spare_blocks = board.columns.saturating_sub(SHORTEST_PART) / block;
    let blocks_before = spare_blocks.min(start.column as usize / block);
    let (left, length) = (blocks_before * block, board.columns - spare_blocks * block);

    let part = tour_of(Size::new(board.rows, length), start + (0, -(left as isize)))?;
    let mut tour: Vec<Cell> = part.into_iter().map(|square| square + (0, left as isize)).collect();
    for first in (0..left).step_by(block).rev().chain((left + length..board.columns).step_by(block)) {
        cover(board, first as isize..(first + block) as isize, &mut tour)?;
    }
    Some(tour)
}

/// Leads `tour` through the block of these `columns`.
fn cover(board: Size, columns: Range<isize>, tour: &mut Vec<Cell>) -> Option<()> {
    // A tour of a board 4 wide has two halves, and makes no move between inner squares but the one that
    // joins them. So there each half makes a detour of its own.
    let detours = if board.rows == 4 { 2 } else { 1 };
    let is_inner = |square: Cell| is_inner_of_four(board.rows, square.row);
    let jumps =
        |from: Cell| board.around(from, &KNIGHT_MOVES).filter(move |&to| !(is_inner(from) && is_inner(to)));
    let is_near = |square: Cell| columns.start - 2 <= square.column && square.column < columns.end + 2;
    let mut taken = Vec::new();
    for detour in 1..=detours {
        let before = taken.len();
        let mut moves_nearby =
            (1..tour.len()).filter(|&place| is_near(tour[place - 1]) && is_near(tour[place]));
        let place = moves_nearby.find(|&place| {
            let search = recurse_with(tour[place - 1], &mut taken, |&end, taken, go| {
                let is_complete = taken.len() == BLOCK_AREA * detour / detours;
                for square in jumps(end) {
                    if is_complete && square == tour[place] {
                        return found(());
                    }
                    if !is_complete && columns.contains(&square.column) && !taken.contains(&square) {
                        taken.push(square);
                        go.with(square, taken)?;
                        taken.pop();
                    }
                }
                not_found()
            });
            search.answer().is_some()
        })?;
        tour.splice(place..place, taken[before..].iter().cloned());
    }
    Some(())
}
