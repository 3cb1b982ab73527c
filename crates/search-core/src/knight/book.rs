//! The tours of one small board as lines of text, each found when it is first asked for.

use super::search::UNLIMITED;
use super::{search_tour, Order};
use crate::grids::Size;
use crate::io::{Print, Spaced};

/// Tours of a board whose squares are numbered from 1, row by row.
///
/// ```
/// use search_core::grid::Size;
/// use search_core::knight::TourBook;
///
/// let mut tours = TourBook::new(Size::new(5, 6));
/// assert!(tours.starting_on(4).starts_with(b"4 "));
/// ```
///
/// # Constraints
///
/// It backtracks with Warnsdorff's rule, which suits small boards that have a tour from every
/// square. For any other, use [`find_tour`](super::find_tour).
///
/// # Cost
///
/// One [`search_tour`] for each different start.
pub struct TourBook {
    board: Size,
    lines: Vec<Vec<u8>>,
}

impl TourBook {
    /// A book for `board`, still empty.
    pub fn new(board: Size) -> TourBook {
        TourBook { board, lines: vec![Vec::new(); board.area()] }
    }

    /// A whole line: the numbers of a tour's squares with spaces between them, or `none`.
    ///
    /// # Panics
    ///
    /// If no square has the number `start`.
    #[inline]
    pub fn starting_on(&mut self, start: usize) -> &[u8] {
        record!(let _pause = super::search::record_tour(self.board, self.board.cell_at(start - 1)));
        let (board, line) = (self.board, &mut self.lines[start - 1]);
        if line.is_empty() {
            *line = numbered_tour(board, start);
        }
        line
    }
}

#[cold]
#[inline(never)]
fn numbered_tour(board: Size, start: usize) -> Vec<u8> {
    let path = search_tour(board, board.cell_at(start - 1), Order::Greedy, UNLIMITED).path;
    let numbers = Spaced(path.iter().map(|&square| board.index_of(square) + 1));
    if path.len() == board.area() {
        (numbers, "\n").to_bytes()
    } else {
        "none\n".to_bytes()
    }
}
