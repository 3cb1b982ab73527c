//! Counts the regions of a matrix, by union-find over runs.
//!
//! A run is a stretch of members in one row. It takes the label of a run that it touches in the row
//! above, or else a new one. If it touches several, their labels are joined. So the work follows
//! the runs, not the cells. Whole runs on a field that is 45% wet are 7 times as quick as with `regions`.
//!
//! ```text
//!   a a . b b . . c      The lower left run finds that a and b are one region.
//!   . b b b . . . c
//! ```

use super::regions::regions;
use crate::blocks::{self, BLOCK};
use crate::grids::{Matrix, EIGHT_WAYS, FOUR_WAYS};
use crate::union_find::UnionFind;

/// How many regions the cells that `is_member` accepts fall into. For their sizes, use [`regions`].
///
/// ```
/// use search_core::grid::{Matrix, Size, EIGHT_WAYS, FOUR_WAYS};
/// use search_core::search::count_regions;
///
/// let field = Matrix::new(Size::new(2, 3), b"WW...W".to_vec());
/// assert_eq!(count_regions(&field, &FOUR_WAYS, |tile| tile == b'W'), 2);
/// assert_eq!(count_regions(&field, &EIGHT_WAYS, |tile| tile == b'W'), 1);
/// ```
///
/// # Constraints
///
/// Every one of the `moves` has its opposite among them.
///
/// # Panics
///
/// If one has not.
///
/// # Cost
///
/// Time is O(cells x moves). [`FOUR_WAYS`] and [`EIGHT_WAYS`] are quickest, and take a few bytes a
/// region. Other moves cost what [`regions`] does.
#[cfg_attr(doc, doc(alias = "connected_components"))]
#[inline(always)]
pub fn count_regions<T: Copy>(
    matrix: &Matrix<T>,
    moves: &[(isize, isize)],
    is_member: impl Fn(T) -> bool,
) -> usize {
    let needs_the_cells = moves != FOUR_WAYS && moves != EIGHT_WAYS;
    record!(let needs_the_cells = needs_the_cells || crate::record::log::is_listening());
    if needs_the_cells {
        return regions(matrix, moves, is_member).len();
    }
    let (mut sweep, mut above, mut row) = (Sweep::default(), Row::default(), Row::default());
    for values in matrix.rows() {
        let members = (0..values.len()).step_by(BLOCK).map(|first| blocks::bits(values, first, &is_member));
        row.find_runs(members, moves == EIGHT_WAYS);
        // A row like the one above changes nothing. Upright corridors are counted twice as quickly for this.
        if row.words != above.words {
            sweep.label(&above, &mut row);
            std::mem::swap(&mut above, &mut row);
        }
    }
    sweep.regions
}

#[derive(Default)]
struct Row {
    words: Vec<Word>,
    /// For each run, at the column where it starts.
    labels: Vec<u32>,
}

/// 64 columns of a row.
#[derive(Clone, Copy, PartialEq)]
struct Word {
    /// Where runs start, and the column of the last start further left.
    starts: u64,
    earlier: usize,
    /// The first of its columns.
    first: usize,
    /// The runs. If corners touch, each is one longer, so that it overlaps all that it touches.
    covered: u64,
}

impl Word {
    /// Where the run starts that covers the last of `columns`, which are the lowest bits.
    #[inline]
    fn run_at(self, columns: u64) -> usize {
        let starts = self.starts & columns;
        let here = self.first + (63 ^ (starts | 1).leading_zeros()) as usize;
        if starts == 0 {
            self.earlier
        } else {
            here
        }
    }
}

const NO_LABEL: u32 = u32::max_value();

impl Row {
    #[inline(always)]
    fn find_runs(&mut self, members: impl Iterator<Item = u64>, corners_touch: bool) {
        let (mut earlier, mut carried) = (0, 0);
        self.words.clear();
        for members in members {
            let after_a_member = members << 1 | carried;
            let covered = if corners_touch { members | after_a_member } else { members };
            let starts = members & !after_a_member;
            let word = Word { starts, earlier, first: self.words.len() * BLOCK, covered };
            self.words.push(word);
            earlier = word.run_at(!0);
            carried = members >> (BLOCK - 1);
        }
        self.labels.clear();
        self.labels.resize(self.words.len() * BLOCK, NO_LABEL);
    }
}

#[derive(Default)]
struct Sweep {
    labels: UnionFind,
    regions: usize,
    /// Labels that a row has found to belong together.
    pairs: Vec<(u32, u32)>,
}

impl Sweep {
    /// Whether a run is new, and whether it joins two labels, are toss-ups. So neither is a branch.
    fn label(&mut self, above: &Row, row: &mut Row) {
        let mut found = 0;
        self.pairs.resize(self.pairs.len().max(above.labels.len() + 1), (0, 0));
        for (upper, lower) in above.words.iter().zip(&row.words) {
            // Two runs first overlap where the later of them starts.
            let mut contacts = upper.starts & lower.covered | lower.starts & upper.covered;
            while contacts != 0 {
                let columns = contacts ^ (contacts - 1);
                let label = self.labels.parent(above.labels[upper.run_at(columns)]);
                let other = std::mem::replace(&mut row.labels[lower.run_at(columns)], label);
                self.pairs[found] = (label, other);
                found += usize::from((other != NO_LABEL) & (other != label));
                contacts &= !columns;
            }
        }
        let first_new = self.labels.gaps.len() as u32;
        let mut unused = first_new;
        for word in &row.words {
            let mut starts = word.starts;
            while starts != 0 {
                let label = &mut row.labels[word.first + starts.trailing_zeros() as usize];
                starts &= starts - 1;
                let is_new = *label == NO_LABEL;
                *label = unused.min(*label);
                unused += u32::from(is_new);
            }
        }
        self.labels.grow_to(unused as usize);
        self.regions += (unused - first_new) as usize;
        for &(a, b) in &self.pairs[..found] {
            self.regions -= usize::from(self.labels.join(a, b));
        }
    }
}
