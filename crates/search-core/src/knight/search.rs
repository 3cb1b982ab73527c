//! Finding a tour by backtracking, where the order of moves decides between microseconds and years.

use super::path::Path;
use crate::engines::explore;
use crate::grids::{Cell, Size};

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

/// How much work a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Moves made, those undone included.
    pub made: u64,
    /// Moves taken back.
    pub undone: u64,
}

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
/// The tour is the first in that `order`.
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
///
/// # Cost
///
/// The worst case is exponential in either order. [`find_tour`](super::find_tour) has none such.
/// Memory is linear in the number of squares.
pub fn search_tour(board: Size, start: Cell, order: Order, budget: u64) -> TourSearch {
    assert!(board.contains(start), "the start is not on the board");
    record!(let _pause = record_tour(board, start));
    let (mut path, mut moves, mut made) = (Path::new(board, start), Vec::new(), 0);
    // A state is the length of the path, and its end. A path may be too long for `recurse`.
    let mut steps = explore((1, start), |&(length, end), next| {
        record!(super::recorded::stand_on(&mut next.recording, board, length, end));
        if length > 1 {
            path.shorten_to(length - 1);
            path.push(end);
        }
        moves.clear();
        moves.extend(path.onward());
        if order == Order::Greedy {
            sort_by_urgency(&path, &mut moves);
            if moves.first().map_or(false, |&first| path.is_doomed(first)) {
                return;
            }
        }
        next.extend(moves.iter().map(|&square| (length + 1, square)));
    });
    let has_stopped = steps.any(|(length, _)| {
        made += u64::from(length > 1);
        length == board.area() || made == budget
    });
    drop(steps);
    if !has_stopped {
        path.shorten_to(1);
    }
    let undone = made - (path.squares.len() as u64 - 1);
    TourSearch { path: path.squares, effort: Effort { made, undone } }
}

/// A picture shows the search in the order that `show` was given.
#[cfg(feature = "trace")]
pub(super) fn record_tour(board: Size, start: Cell) -> crate::record::log::Pause {
    use super::recorded::MOST_MOVES;

    let order = || if crate::record::log::wants_plain_order() { Order::Plain } else { Order::Greedy };
    super::recorded::stand_in("Tour", board, start, || drop(search_tour(board, start, order(), MOST_MOVES)))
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
