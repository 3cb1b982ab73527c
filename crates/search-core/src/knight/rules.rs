//! Starts from which a short argument shows that there is no tour.

use crate::grids::{Cell, Size};

/// 0 for the colour of the corner square, 1 for the other. Every move changes it.
pub(super) fn colour(square: Cell) -> usize {
    ((square.row + square.column) & 1) as usize
}

/// Whether `line` is one of the two inner lines of a side of 4.
pub(super) fn is_inner_of_four(side: usize, line: isize) -> bool {
    side == 4 && (line == 1 || line == 2)
}

/// Whether no tour can start on `start`. Small boards have more such starts than this knows.
pub(super) fn rules_out(board: Size, start: Cell) -> bool {
    // On one or two lines, a knight never reaches the square next to it.
    let too_narrow = board.rows.min(board.columns) < 3 && board.area() > 1;
    // Colours alternate, so a tour of an odd board starts and ends on the commoner one.
    let rarer_colour = board.area() % 2 == 1 && colour(start) == 1;
    // Outer squares of a board 4 wide only reach inner ones, and are as many. If the two kinds
    // took turns throughout, all outer squares would have one colour. So two inner squares
    // follow each other somewhere, and both ends are outer.
    let inner_line = is_inner_of_four(board.rows, start.row) || is_inner_of_four(board.columns, start.column);
    too_narrow || rarer_colour || inner_line
}
