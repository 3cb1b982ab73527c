//! Regions of a matrix, by union-find over runs.
//!
//! A run is a stretch of members in one row. Each run starts as a region of its own, and is joined
//! to the runs that it touches in the row above. So the work follows the runs, not the cells.
//!
//! ```text
//!   a a . b b . . c      d joins a and b, which turn out to be one region.
//!   . d d d . . . e      e joins c.
//! ```

use super::components_of;
use crate::blocks::{self, BLOCK};
use crate::grid::{Matrix, EIGHT_WAYS, FOUR_WAYS};

/// The size of each region of the cells that `is_member` accepts, in the order of their first
/// cells. Every one of the `moves` must have its opposite among them.
///
/// Time is O(cells). [`FOUR_WAYS`] and [`EIGHT_WAYS`] are quickest, and take eight bytes a run.
/// Any other moves make it [`components_of`].
///
/// ```
/// use search_core::grid::{Matrix, Size, EIGHT_WAYS, FOUR_WAYS};
/// use search_core::search::regions;
///
/// let field = Matrix::new(Size::new(2, 3), b"WW...W".to_vec());
/// assert_eq!(regions(&field, &FOUR_WAYS, |tile| tile == b'W'), [2, 1]);
/// assert_eq!(regions(&field, &EIGHT_WAYS, |tile| tile == b'W'), [3]);
/// ```
#[inline(always)]
pub fn regions<T: Copy>(
    matrix: &Matrix<T>,
    moves: &[(isize, isize)],
    is_member: impl Fn(T) -> bool,
) -> Vec<usize> {
    if moves != FOUR_WAYS && moves != EIGHT_WAYS {
        let members = matrix.size().cells().filter(|&cell| is_member(matrix[cell]));
        let found = components_of(matrix.size(), members, |&cell, next| {
            next.extend(
                matrix.around(cell, moves).filter(|&(_, value)| is_member(value)).map(|(cell, _)| cell),
            );
        });
        return found.map(|region| region.size).collect();
    }
    let touch_at_corners = moves == EIGHT_WAYS;
    let (mut forest, mut above, mut row) = (Forest::default(), Row::default(), Row::default());
    for values in matrix.values().chunks(matrix.size().columns.max(1)) {
        row.words.clear();
        row.words
            .extend((0..values.len()).step_by(BLOCK).map(|first| blocks::bits(values, first, &is_member)));
        forest.add_row(&above, &mut row, touch_at_corners);
        std::mem::swap(&mut above, &mut row);
    }
    forest.region_sizes()
}

#[derive(Default)]
struct Row {
    /// A bit for each member.
    words: Vec<u64>,
    /// The columns at which runs start and end, in turn.
    edges: Vec<u32>,
    /// The label of each run.
    labels: Vec<u32>,
}

#[derive(Default)]
struct Forest {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Forest {
    #[inline(never)]
    fn add_row(&mut self, above: &Row, row: &mut Row, touch_at_corners: bool) {
        row.edges.clear();
        for (&word, first) in row.words.iter().chain(&[0]).zip((0..).step_by(BLOCK)) {
            let mut changes = word ^ (word << 1 | (row.edges.len() as u64 % 2));
            row.edges.extend((0..changes.count_ones()).map(|_| {
                let column = first + changes.trailing_zeros();
                changes &= changes.wrapping_sub(1);
                column
            }));
        }
        let reach = u32::from(touch_at_corners);
        row.labels.clear();
        let mut upper = 0;
        for run in row.edges.chunks_exact(2) {
            while upper < above.labels.len() && above.edges[2 * upper + 1] + reach <= run[0] {
                upper += 1;
            }
            let mut label = self.parents.len();
            let mut other = upper;
            while other < above.labels.len() && above.edges[2 * other] < run[1] + reach {
                let root = self.root(above.labels[other] as usize);
                if other > upper {
                    self.parents[root.max(label)] = root.min(label) as u32;
                }
                label = label.min(root);
                other += 1;
            }
            if other == upper {
                self.parents.push(label as u32);
                self.sizes.push(0);
            }
            self.sizes[label] += run[1] - run[0];
            row.labels.push(label as u32);
        }
    }

    #[inline]
    fn root(&mut self, mut run: usize) -> usize {
        while self.parents[run] as usize != run {
            self.parents[run] = self.parents[self.parents[run] as usize];
            run = self.parents[run] as usize;
        }
        run
    }

    fn region_sizes(mut self) -> Vec<usize> {
        let mut sizes = Vec::new();
        for run in (0..self.parents.len()).rev() {
            match self.parents[run] as usize {
                parent if parent == run => sizes.push(self.sizes[run] as usize),
                parent => self.sizes[parent] += self.sizes[run],
            }
        }
        sizes.reverse();
        sizes
    }
}
