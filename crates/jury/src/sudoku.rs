//! Sudoku by plain backtracking, with the cell that has the fewest digits left going first.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::Random;

/// The digits row by row, with 0 for an empty cell.
pub type Board = [usize; 81];

/// The numbers of a cell's row, column and box, among all 27.
fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// Whether a row, column or box has a digit twice.
pub fn clues_clash(board: &Board) -> bool {
    digits_used(board).is_none()
}

/// The digits of each house as bits, unless one has a digit twice.
fn digits_used(board: &Board) -> Option<[u16; 27]> {
    let mut used = [0; 27];
    for cell in (0..81).filter(|&cell| board[cell] > 0) {
        for house in houses(cell) {
            if used[house] >> board[cell] & 1 == 1 {
                return None;
            }
            used[house] |= 1 << board[cell];
        }
    }
    Some(used)
}

/// Shows `visit` each solution for as long as it returns true. Returns whether it saw them all.
pub fn solutions(mut board: Board, mut visit: impl FnMut(&Board) -> bool) -> bool {
    digits_used(&board).is_none_or(|used| fill(&mut board, used, &mut visit))
}

fn fill(board: &mut Board, used: [u16; 27], visit: &mut impl FnMut(&Board) -> bool) -> bool {
    let taken = |cell| houses(cell).iter().fold(0, |digits, &house| digits | used[house]);
    let Some(cell) = (0..81).filter(|&cell| board[cell] == 0).max_by_key(|&cell| taken(cell).count_ones())
    else {
        return visit(board);
    };
    let saw_all = (1..=9).filter(|digit| taken(cell) >> digit & 1 == 0).all(|digit| {
        let mut used = used;
        houses(cell).iter().for_each(|&house| used[house] |= 1 << digit);
        board[cell] = digit;
        fill(board, used, visit)
    });
    board[cell] = 0;
    saw_all
}

/// A puzzle with up to so many `blanks`, and from 1 to `most` solutions.
pub fn puzzle(random: &mut Random, blanks: usize, most: usize) -> Board {
    // The three boxes on the diagonal share no house, and any digits in them can be completed.
    let mut board = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(random);
        (0..9).for_each(|place| board[corner + place / 3 * 9 + place % 3] = digits[place]);
    }
    solutions(board, |full| {
        board = *full;
        false
    });
    let mut cells: Vec<usize> = (0..81).collect();
    cells.shuffle(random);
    // Clues that crowd together leave many more solutions.
    if most > 1 && random.random_bool(0.2) {
        cells.sort();
    }
    let mut emptied = 0;
    for cell in cells {
        let (mut fewer, mut count) = (board, 0);
        fewer[cell] = 0;
        let is_within_most = |_: &Board| {
            count += 1;
            count <= most
        };
        if emptied < blanks && solutions(fewer, is_within_most) {
            board = fewer;
            emptied += 1;
        }
    }
    board
}
