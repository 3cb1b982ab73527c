//! Finds the plateaus of a grid in one sweep: each cell joins the equal cells that came before it.
//!
//! A cell with none begins a piece. Where two pieces meet, the later one becomes part of the earlier.

use crate::grids::{Matrix, Size};
use crate::union_find::UnionFind;

type Step = (isize, isize);

/// So many cells that all begin pieces do that at once. Whole runs on rough ground are a sixth quicker for it.
const GROUP: usize = 32;
const PIECES_AT_ONCE: usize = 1024;

/// For each plateau, what `combine` makes of the `values` of its cells. A plateau is a set of equal
/// cells of `matrix` that hangs together by `moves`, each of which may be made either way. They come
/// in the order of their first cells.
///
/// ```
/// use search_core::prelude::*;
///
/// let heights = Matrix::new(Size::new(2, 3), vec![7, 5, 7, 5, 7, 7]);
/// let ones = heights.map(|_| 1);
/// assert_eq!(plateaus(&heights, &FOUR_WAYS, &ones, |a, b| a + b), [1, 1, 3, 1]);
/// assert_eq!(plateaus(&heights, &EIGHT_WAYS, &ones, |a, b| a + b), [4, 2]);
/// ```
///
/// # Constraints
///
/// The order in which values are combined must not matter, as with a sum or a maximum.
///
/// # Panics
///
/// If the two matrices differ in size. With more than eight moves, not counting their opposites.
///
/// # Cost
///
/// Time is nearly O(cells x moves), and memory at most a value and four bytes a cell.
#[cfg_attr(doc, doc(alias = "labelling"))]
pub fn plateaus<T: Copy + PartialEq, U: Copy>(
    matrix: &Matrix<T>,
    moves: &[Step],
    values: &Matrix<U>,
    combine: impl Fn(U, U) -> U,
) -> Vec<U> {
    let (size, back) = (matrix.size(), backward_steps(moves));
    assert!(values.size() == size, "`plateaus` needs one value for each cell");
    assert!(back.len() <= 8 && size.area() as u64 >> 32 == 0, "too many moves or cells for `plateaus`");
    record!(let _pause = super::recorded::plateaus(matrix, &back));
    let mut sweep = Sweep::new(size, &back);
    let mut equal = Vec::new();
    for (row, values) in values.rows().enumerate() {
        equal.clear();
        equal.resize(size.columns, 0u8);
        for (bit, &step) in back.iter().enumerate() {
            let mark = 1 << bit;
            matrix
                .fold_row(row, step, &mut equal, |set, own, other| set | if own == other { mark } else { 0 });
        }
        sweep.add_row(&equal, values, &combine);
    }
    sweep.results.truncate(sweep.count);
    gather(&sweep.pieces, sweep.results, combine)
}

struct Sweep<U> {
    /// How many cells earlier each step leads. An empty set of steps has its first bit at 8.
    distances: [usize; 9],
    /// For each set of steps to equal cells: the distance of one, and the others that may be in other pieces.
    to_join: [(usize, u8); 256],
    /// The piece of each cell of the latest row, and of those above it that a step can reach.
    piece_at: Vec<u32>,
    /// It ends soon after the last piece that has met another.
    pieces: UnionFind,
    /// For each of the `count` pieces so far, with room for more.
    results: Vec<U>,
    count: usize,
}

impl<U: Copy> Sweep<U> {
    fn new(size: Size, back: &[Step]) -> Self {
        let (mut distances, mut to_join) = ([0; 9], [(0, 0); 256]);
        for (distance, step) in distances.iter_mut().zip(back) {
            *distance = -(step.0 * size.columns as isize + step.1) as usize;
        }
        for (set, to_join) in to_join.iter_mut().enumerate().take(1 << back.len()) {
            let apart = not_yet_joined(set as u8, back);
            *to_join = (distances[apart.trailing_zeros() as usize], apart & apart.wrapping_sub(1));
        }
        let rows = 1 + back.iter().fold(0, |most, step| most.max(-step.0 as usize)).min(size.rows);
        let piece_at = vec![0; rows * size.columns];
        Sweep { distances, to_join, piece_at, pieces: UnionFind::default(), results: Vec::new(), count: 0 }
    }

    /// `equal` has each cell's set of steps to equal cells.
    #[inline(never)]
    fn add_row(&mut self, equal: &[u8], values: &[U], combine: impl Fn(U, U) -> U) {
        self.piece_at.copy_within(equal.len().., 0);
        self.results.resize(self.count + equal.len(), values[0]);
        let (piece_at, results, mut count) = (&mut self.piece_at[..], &mut self.results[..], self.count);
        let mut at = piece_at.len() - equal.len();
        for (sets, values) in equal.chunks(GROUP).zip(values.chunks(GROUP)) {
            if sets == [0; GROUP] {
                piece_at[at..at + GROUP].iter_mut().zip(count as u32..).for_each(|(piece, new)| *piece = new);
                results[count..count + GROUP].copy_from_slice(&values[..GROUP]);
                count += GROUP;
                at += GROUP;
                continue;
            }
            for (&set, &value) in sets.iter().zip(values) {
                let (distance, mut others) = self.to_join[usize::from(set)];
                // At a distance of 0 the cell finds its own new piece, with no branch to guess.
                piece_at[at] = count as u32;
                let piece = piece_at[at - distance];
                piece_at[at] = piece;
                let result = &mut results[piece as usize];
                *result = if set == 0 { value } else { combine(*result, value) };
                count += usize::from(set == 0);
                while others != 0 {
                    if self.pieces.gaps.len() < count {
                        self.pieces.grow_to(count + PIECES_AT_ONCE);
                    }
                    self.pieces.join(piece, piece_at[at - self.distances[others.trailing_zeros() as usize]]);
                    others &= others - 1;
                }
                at += 1;
            }
        }
        self.count = count;
    }
}

/// Turns the results of the pieces into those of the plateaus.
fn gather<U: Copy>(pieces: &UnionFind, mut results: Vec<U>, combine: impl Fn(U, U) -> U) -> Vec<U> {
    let (mut first_kept, all) = (results.len().min(pieces.gaps.len()), &mut results[..]);
    for (piece, &gap) in pieces.gaps[..first_kept].iter().enumerate().rev() {
        if gap == 0 {
            first_kept -= 1;
            all[first_kept] = all[piece];
        } else {
            all[piece - gap as usize] = combine(all[piece - gap as usize], all[piece]);
        }
    }
    results.drain(..first_kept);
    results
}

/// Of each move and its opposite, the one that leads to an earlier cell.
fn backward_steps(moves: &[Step]) -> Vec<Step> {
    let mut back = Vec::new();
    for &(down, right) in moves {
        let step = (down, right).min((-down, -right));
        if step != (0, 0) && !back.contains(&step) {
            back.push(step);
        }
    }
    back
}

/// Two equal cells that are a move apart have been joined already, so only one of them stays in the `set`.
fn not_yet_joined(set: u8, back: &[Step]) -> u8 {
    let mut apart = set;
    for (bit, a) in back.iter().enumerate() {
        for (lower, b) in back[..bit].iter().enumerate() {
            let between = (a.0 - b.0, a.1 - b.1).min((b.0 - a.0, b.1 - a.1));
            if set >> lower & 1 == 1 && back.contains(&between) {
                apart &= !(1 << bit);
            }
        }
    }
    apart
}
