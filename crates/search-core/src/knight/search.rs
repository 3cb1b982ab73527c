//! Finding a tour by backtracking, where the order of moves decides between microseconds and years.

use super::path::Path;
use crate::grid::{Cell, Size};
use crate::search::{backtrack, Effort, Flow};

/// The order in which a search tries a knight's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Always the same order of directions.
    Plain,
    /// Warnsdorff's rule: first the square with the fewest onward moves. It turns back as soon as
    /// too many squares have become dead ends.
    Greedy,
}

/// A budget that never runs out.
pub(super) const UNLIMITED: u64 = u64::max_value();

/// Where a search for a tour ended.
pub struct TourSearch {
    /// A tour if it has every square. Only the start if there is none. Anything else is how far
    /// the search had come when its budget ran out.
    pub path: Vec<Cell>,
    /// The moves made and taken back.
    pub effort: Effort,
}

/// Backtracks until it has a tour from `start`, has tried everything, or has made `budget` moves.
///
/// The worst case is exponential in either order. [`find_tour`](super::find_tour) has none such.
///
/// ```
/// use search_core::grid::{Cell, Size};
/// use search_core::knight::{search_tour, Order};
///
/// let search = search_tour(Size::new(8, 8), Cell::new(0, 3), Order::Greedy, 1000);
/// assert_eq!((search.path.len(), search.effort.undone), (64, 0));
/// ```
///
/// # Panics
///
/// If `start` is off the board.
pub fn search_tour(board: Size, start: Cell, order: Order, budget: u64) -> TourSearch {
    assert!(board.contains(start));
    record!(let _pause = super::recorded::tour(board, start));
    let (mut path, mut made) = (Path::new(board, start), 0);
    let moves = |path: &Path, moves: &mut Vec<Cell>| {
        moves.extend(path.onward());
        if order == Order::Greedy {
            sort_by_urgency(path, moves);
            if moves.first().map_or(false, |&first| path.is_doomed(first)) {
                moves.clear();
            }
        }
    };
    let visit = |path: &Path| {
        made += 1;
        if path.is_tour() || made > budget {
            Flow::Stop
        } else {
            Flow::Continue
        }
    };
    let effort = backtrack(&mut path, moves, Path::push, |path, _| path.pop(), visit);
    TourSearch { path: path.squares, effort }
}

/// An insertion sort, since there are at most eight. The standard sort would add kilobytes to a C bundle.
fn sort_by_urgency(path: &Path, moves: &mut [Cell]) {
    for sorted in 1..moves.len() {
        let (urgency, mut at) = (path.urgency(moves[sorted]), sorted);
        while at > 0 && path.urgency(moves[at - 1]) < urgency {
            moves.swap(at - 1, at);
            at -= 1;
        }
    }
}
