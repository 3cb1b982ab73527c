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
    let reach = if moves == EIGHT_WAYS { 1 } else { 0 };
    let (mut forest, mut above, mut edges) = (Forest::default(), Vec::new(), Vec::new());
    for row in matrix.values().chunks(matrix.size().columns.max(1)) {
        find_edges(row, &is_member, &mut edges);
        forest.add_row(&above, &edges, reach);
        std::mem::swap(&mut above, &mut edges);
    }
    forest.region_sizes()
}

/// Lists the columns at which runs start and end, in turn.
#[inline(always)]
fn find_edges<T: Copy>(row: &[T], is_member: impl Fn(T) -> bool, edges: &mut Vec<u32>) {
    edges.clear();
    for (chunk, first) in row.chunks(64).zip((0..).step_by(64)) {
        let mut flags = [0; 64];
        for (flag, &value) in flags.iter_mut().zip(chunk) {
            *flag = u8::from(is_member(value));
        }
        let members = as_bits(&flags);
        let is_in_a_run = edges.len() as u64 % 2;
        let mut changes = members ^ (members << 1 | is_in_a_run);
        edges.extend((0..changes.count_ones()).map(|_| {
            let column = first + changes.trailing_zeros();
            changes &= changes - 1;
            column
        }));
    }
    if edges.len() % 2 == 1 {
        edges.push(row.len() as u32);
    }
}

/// A bit for each byte, which is 0 or 1.
#[inline(always)]
fn as_bits(flags: &[u8; 64]) -> u64 {
    // Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    flags.chunks(8).rev().fold(0, |bits, eight| {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(eight);
        bits << 8 | u64::from_le_bytes(bytes).wrapping_mul(GATHER) >> 56
    })
}

/// The runs so far. Each points to an earlier run of its region, or to itself if it is the first.
#[derive(Default)]
struct Forest {
    parents: Vec<u32>,
    lengths: Vec<u32>,
}

impl Forest {
    /// Runs touch if they overlap once one is longer by `reach` at both ends.
    fn add_row(&mut self, above: &[u32], edges: &[u32], reach: u32) {
        let (first, first_above) = (self.parents.len(), self.parents.len() - above.len() / 2);
        self.parents.extend(first as u32..(first + edges.len() / 2) as u32);
        self.lengths.extend(edges.chunks_exact(2).map(|run| run[1] - run[0]));
        let (mut upper, mut lower) = (0, 0);
        while upper + 1 < above.len() && lower + 1 < edges.len() {
            let (upper_end, lower_end) = (above[upper + 1], edges[lower + 1]);
            if above[upper] < lower_end + reach && edges[lower] < upper_end + reach {
                self.join(first_above + upper / 2, first + lower / 2);
            }
            if upper_end <= lower_end {
                upper += 2;
            } else {
                lower += 2;
            }
        }
    }

    #[inline]
    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b) as u32;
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
                parent if parent == run => sizes.push(self.lengths[run] as usize),
                parent => self.lengths[parent] += self.lengths[run],
            }
        }
        sizes.reverse();
        sizes
    }
}
