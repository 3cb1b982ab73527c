//! Knight's moves, and the count of tours.

use itertools::Itertools;

use crate::floor::{Floor, Place};

/// A knight's moves, by rows and then by columns.
pub const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// Whether a knight moves between two places.
pub fn is_move(a: Place, b: Place) -> bool {
    a.0.abs_diff(b.0) * a.1.abs_diff(b.1) == 2
}

/// For each square, counted row by row, the squares a knight's move away.
pub(crate) fn neighbours(rows: usize, columns: usize) -> Vec<Vec<usize>> {
    let places = Floor::from_fn(rows, columns, |_| true).places().collect_vec();
    places.iter().map(|&from| places.iter().positions(|&to| is_move(from, to)).collect()).collect()
}

/// Plain backtracking, which visits every path. It is quick up to about 25 squares.
pub fn count_tours(rows: usize, columns: usize, (row, column): Place) -> u64 {
    fn extend(neighbours: &[Vec<usize>], visited: &mut [bool], at: usize, left: usize) -> u64 {
        visited[at] = true;
        let mut tours = u64::from(left == 0);
        for &next in &neighbours[at] {
            if !visited[next] {
                tours += extend(neighbours, visited, next, left - 1);
            }
        }
        visited[at] = false;
        tours
    }
    let squares = rows * columns;
    extend(&neighbours(rows, columns), &mut vec![false; squares], row * columns + column, squares - 1)
}
