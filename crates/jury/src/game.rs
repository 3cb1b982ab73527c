//! Links between cards.

use std::collections::VecDeque;

use crate::floor::{DIRECTIONS, Floor, Place};

/// Breadth-first search in which one step is a whole ray, on the board inside an open ring.
pub fn fewest_segments(board: &Floor, from: Place, to: Place) -> Option<usize> {
    let on_board =
        |(row, column): Place| (1..=board.rows).contains(&row) && (1..=board.columns).contains(&column);
    let floor =
        Floor::from_fn(board.rows + 2, board.columns + 2, |at| !on_board(at) || board[(at.0 - 1, at.1 - 1)]);
    let (from, to) = ((from.0 + 1, from.1 + 1), (to.0 + 1, to.1 + 1));
    let mut unseen = floor.clone();
    let mut todo = VecDeque::from([(from, 0)]);
    while let Some((place, segments)) = todo.pop_front() {
        for way in DIRECTIONS {
            for next in std::iter::successors(floor.step(place, way), |&at| floor.step(at, way)) {
                if next == to {
                    return Some(segments + 1);
                } else if !floor[next] {
                    break;
                } else if std::mem::take(&mut unseen[next]) {
                    todo.push_back((next, segments + 1));
                }
            }
        }
    }
    None
}
