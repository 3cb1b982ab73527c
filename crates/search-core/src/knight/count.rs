//! Counts tours without visiting them.
//!
//! One sweep decides the moves of the upper squares and another those of the lower ones. Each
//! merges the choices that look alike from the other side. The two meet in a middle stretch that
//! no move can jump, and a join counts the pairs of halves that make one tour.
//!
//! ```text
//!   S u u u u
//!   u u u u u     S is the start. A move between two
//!   m m m m m     middle squares belongs to the sweep
//!   m m m m m     that it is nearer to.
//!   l l l l l
//!   l l l l l
//! ```

mod join;
mod plan;
mod state;
mod sweep;
mod undecided;
mod window;

use self::plan::Plan;
use self::state::{State, OUTSIDE, SLOTS};
use super::rules::rules_out;
use crate::grids::{Cell, Size};

/// The boards that [`TourCounter`] can count, in words.
pub const COUNTABLE: &str = "a board of up to 54 squares, the limit of exact counting";

/// Counting on boards with more squares than this takes long enough to report progress.
const QUICK_AREA: usize = 45;

/// Counts knight's tours exactly, and remembers the answers.
///
/// ```
/// use search_core::grid::{Cell, Size};
/// use search_core::knight::TourCounter;
///
/// let mut tours = TourCounter::default();
/// assert_eq!(tours.count(Size::new(5, 5), Cell::new(0, 0), |_, _| {}), Some(304));
/// assert_eq!(tours.count(Size::new(9, 9), Cell::new(0, 1), |_, _| {}), Some(0));
/// assert_eq!(tours.count(Size::new(8, 8), Cell::new(0, 0), |_, _| {}), None);
/// ```
///
/// # Constraints
///
/// Boards of up to 54 squares.
///
/// # Cost
///
/// Boards up to 5x9 and 6x7 take a fraction of a second and under 64 MB. 6x8, 6x9 and 7x7 take
/// seconds.
#[derive(Default)]
pub struct TourCounter {
    known: Vec<(Size, Cell, u64)>,
    upper: Vec<State>,
    lower: Vec<State>,
    spare: Vec<State>,
}

impl TourCounter {
    /// The number of tours that start on `start`, or `None` if the board is past [`COUNTABLE`]
    /// and no short argument shows that there are none.
    ///
    /// A long count calls `progress` with the steps done and their total.
    pub fn count(&mut self, board: Size, start: Cell, mut progress: impl FnMut(usize, usize)) -> Option<u64> {
        record!(let _pause = TourCounter::record_counts(board, start));
        if !board.contains(start) || rules_out(board, start) {
            return Some(0);
        }
        let (board, start) = simplest_view(board, start);
        if board.area() == 1 {
            return Some(1);
        }
        if board.area() > 54 {
            return None;
        }
        if let Some(known) = self.known.iter().find(|known| (known.0, known.1) == (board, start)) {
            return Some(known.2);
        }
        let plan = Plan::new(board, start);
        let (mut done, total) = (0, board.area() + plan.middle.len() + 1);
        let mut step_done = || {
            done += 1;
            if board.area() > QUICK_AREA {
                progress(done, total);
            }
        };
        sweep::sweep(&plan, true, &mut self.upper, &mut step_done);
        sweep::sweep(&plan, false, &mut self.lower, &mut step_done);
        let middle = plan.middle.fold(1 << OUTSIDE, |slots, square| slots | 1 << (square % SLOTS));
        let tours = join::join(&mut self.upper, &mut self.lower, middle, &mut self.spare);
        step_done();
        self.known.push((board, start, tours));
        Some(tours)
    }
}

/// Turns the board upright, so that the frontier is short, with the start in the upper left.
fn simplest_view(board: Size, start: Cell) -> (Size, Cell) {
    let row = start.row.min(board.rows as isize - 1 - start.row);
    let column = start.column.min(board.columns as isize - 1 - start.column);
    if (board.rows, column) < (board.columns, row) {
        (Size::new(board.columns, board.rows), Cell::new(column, row))
    } else {
        (board, Cell::new(row, column))
    }
}
