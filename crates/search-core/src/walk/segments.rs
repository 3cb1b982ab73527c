//! The fewest straight segments between two cells.

use super::runs::{Cells, Layer, Meeting, Runs};
use crate::grids::{Cell, Grid};

/// Finds links on a board: paths of horizontal and vertical segments that cross no wall, and may
/// run outside the board. The two ends may be walls themselves, as cards are.
///
/// One value serves board after board without allocating again.
///
/// ```
/// use search_core::grid::{Cell, Grid, Links, Size};
///
/// let mut links = Links::default();
/// links.set_board(&Grid::from_fn(Size::new(1, 3), |_| false));
/// assert_eq!(links.fewest_segments(Cell::new(0, 0), Cell::new(0, 2)), Some(3));
/// ```
///
/// # Cost
///
/// Setting a board takes O(rows x columns) time and memory. A search takes at most as much, and far
/// less if the ends are close or one of them is shut in.
#[derive(Default)]
pub struct Links {
    /// The board inside a ring of open cells.
    pub(super) ringed: Grid,
    runs: Runs,
}

impl Links {
    /// Makes `board` the one that later searches run on.
    pub fn set_board(&mut self, board: &Grid) {
        self.ringed.surround(board);
        self.runs.set_board(&self.ringed);
    }

    /// The fewest segments that link two cells, or `None` if nothing does.
    ///
    /// # Panics
    ///
    /// If either cell is off the board, or no board has been set.
    pub fn fewest_segments(&mut self, from: Cell, to: Cell) -> Option<usize> {
        record!(let _pause = self.record_link(from, to));
        if from == to {
            return Some(0);
        }
        let meeting = self.search(from, to, |_, _| {})?;
        // Both ends count the segment in which they meet.
        Some(meeting.layers[0].segments + meeting.layers[1].segments - 1)
    }

    /// Shows `watch` all that is swept.
    pub(super) fn search(
        &mut self,
        from: Cell,
        to: Cell,
        watch: impl FnMut(Layer, Cells),
    ) -> Option<Meeting> {
        let ringed = &self.ringed;
        let locate = |cell: Cell| {
            let is_on_the_board = cell.row >= 0 && cell.column >= 0 && ringed.size().contains(cell + (2, 2));
            assert!(is_on_the_board, "a link's ends must be on the board");
            ringed.locate(cell + (1, 1))
        };
        self.runs.search([locate(from), locate(to)], watch)
    }
}
