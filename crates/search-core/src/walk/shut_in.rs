//! A look round the two ends of a walk, before any table is built for the whole matrix.
//! Whole runs on 150x150 with 68% walls are 1.2 times as quick for it, and 1.3 times with costs.

use crate::grids::{Matrix, Shape};

/// It looks at so many cells from each end.
const PATIENCE: usize = 24;
/// A smaller matrix is as quick to search as to look round.
const FEWEST_CELLS: usize = 4096;

/// Whether one of two different cells is soon seen to be shut off from the other.
#[inline(never)]
pub fn is_shut_in<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    ends: [N::Cell; 2],
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> bool {
    // From the goal, the moves are made backwards.
    let runs_out = |from: usize| {
        let (mut seen, mut count, mut done) = ([ends[from]; PATIENCE], 1, 0);
        while done < count {
            for &step in moves {
                let cell = N::moved(seen[done], if from == 0 { step } else { N::opposite(step) });
                if matrix.get(cell).map_or(false, |&value| is_open(value)) && !seen[..count].contains(&cell) {
                    if count == PATIENCE || cell == ends[1 - from] {
                        return false;
                    }
                    seen[count] = cell;
                    count += 1;
                }
            }
            done += 1;
        }
        true
    };
    matrix.values().len() >= FEWEST_CELLS && (0..2).any(runs_out)
}
