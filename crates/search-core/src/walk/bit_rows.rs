//! The fewest steps on a small flat matrix, all of whose cells are bits of a few words.
//!
//! The rows are dealt out to the words like cards, each with a gap after it. So the whole front
//! moves at once: across by a shift, and down by going to the next word. Whole runs on mazes of
//! 12x18 and 25x25 are 1.6 times as quick for it.
//!
//! ```text
//!   word 0:   row 0 | row 3 | row 6        After the last word comes the first again,
//!   word 1:   row 1 | row 4 | row 7        shifted by a row.
//!   word 2:   row 2 | row 5 |
//! ```

use crate::blocks::{self, BLOCK};
use crate::grids::{reach, Matrix, Shape};

/// Each step takes time for every word, so with more than this a long corridor would be slow.
const MOST_WORDS: usize = 16;
/// So many fit in the processor's registers.
const FEW_WORDS: usize = 4;
/// The most rows or columns that a move may cross.
const REACH: usize = 2;

#[derive(Clone, Copy)]
pub struct BitRows {
    words: usize,
    /// The bits of a row with its gap.
    stride: usize,
}

impl BitRows {
    /// `None` if the matrix is not small and flat, or the moves are not short.
    #[inline(always)]
    pub fn new<N: Shape>(size: N, moves: &[N::Step]) -> Option<BitRows> {
        let reach = reach::<N>(moves);
        let [layers, rows, columns] = size.sides();
        let stride = columns + reach[2];
        if layers > 1 || reach[0] > 0 || reach[1].max(reach[2]) > REACH || stride >= 64 {
            return None;
        }
        let words = (FEW_WORDS..=MOST_WORDS).find(|&words| words * (64 / stride) >= rows)?;
        Some(BitRows { words, stride })
    }

    /// The fewest steps between two different cells inside.
    #[inline(always)]
    pub fn steps<T: Copy, N: Shape>(
        self,
        matrix: &Matrix<T, N>,
        start: N::Cell,
        goal: N::Cell,
        moves: &[N::Step],
        is_open: impl Fn(T) -> bool,
    ) -> Option<usize> {
        let ends = [N::coordinates(start), N::coordinates(goal)];
        // The compiler keeps them in registers only if it knows their number.
        if self.words <= FEW_WORDS {
            BitRows { words: FEW_WORDS, ..self }.spread(matrix, ends, moves, is_open)
        } else {
            self.spread(matrix, ends, moves, is_open)
        }
    }

    #[inline(always)]
    fn spread<T: Copy, N: Shape>(
        self,
        matrix: &Matrix<T, N>,
        [start, goal]: [[isize; 3]; 2],
        moves: &[N::Step],
        is_open: impl Fn(T) -> bool,
    ) -> Option<usize> {
        let (start, goal) = (self.locate(start), self.locate(goal));
        let (mut unseen, mut front) = (self.open_cells(matrix, is_open), [0; REACH + MOST_WORDS + REACH]);
        front[REACH + start.0] = start.1;
        let mut steps = 0;
        while unseen[goal.0] & goal.1 != 0 {
            self.wrap_round(&mut front);
            // The words from two before the one that is being replaced to two after, as they were. A
            // move of one row down comes from the word before.
            let (mut near, mut any) = ([0, front[0], front[1], front[2], front[3]], 0);
            for word in 0..self.words.min(MOST_WORDS) {
                near = [near[1], near[2], near[3], near[4], front[word + 2 * REACH]];
                let mut next = 0u64;
                for &step in moves {
                    let [_, down, right] = N::shift(step);
                    let from = near[(REACH as isize - down) as usize];
                    next |= if right >= 0 { from << right } else { from >> -right };
                }
                next &= unseen[word];
                unseen[word] ^= next;
                front[REACH + word] = next;
                any |= next;
            }
            if any == 0 {
                return None;
            }
            steps += 1;
        }
        Some(steps)
    }

    /// Fills the words before the first and after the last, so that every word has its neighbours.
    #[inline(always)]
    fn wrap_round(self, front: &mut [u64]) {
        for word in 0..REACH {
            front[word] = front[word + self.words] << self.stride;
            front[REACH + self.words + word] = front[REACH + word] >> self.stride;
        }
    }

    /// The word and the bit of a cell.
    #[inline(always)]
    fn locate(self, [_, row, column]: [isize; 3]) -> (usize, u64) {
        (row as usize % self.words, 1 << (row as usize / self.words * self.stride + column as usize))
    }

    #[inline(always)]
    fn open_cells<T: Copy, N: Shape>(
        self,
        matrix: &Matrix<T, N>,
        is_open: impl Fn(T) -> bool,
    ) -> [u64; MOST_WORDS] {
        let ([_, rows, columns], values) = (matrix.size().sides(), matrix.values());
        let mut flat = [0; MOST_WORDS + 1];
        for (word, first) in flat.iter_mut().zip((0..values.len()).step_by(BLOCK)) {
            *word = blocks::bits(values, first, &is_open);
        }
        let mut open = [0; MOST_WORDS];
        for (first_row, word) in open[..self.words].iter_mut().enumerate() {
            let (mut row, mut shift) = (first_row, 0);
            while row < rows {
                let (at, skipped) = (row * columns / BLOCK, row * columns % BLOCK);
                let cells = (u128::from(flat[at + 1]) << BLOCK | u128::from(flat[at])) >> skipped;
                *word |= (cells as u64 % (1 << columns)) << shift;
                row += self.words;
                shift += self.stride;
            }
        }
        open
    }
}
