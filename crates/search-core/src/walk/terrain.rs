//! A matrix as bytes among walls as thick as a move is long, so no move asks where the edge is.
//!
//! ```text
//!   128: the goal's end has yet to come | 64: the start's end has | 0 to 15: the cost left to pay
//! ```

use crate::grids::{reach, Matrix, Shape};

/// The most that a cell can cost, since a dearer one takes too many turns. It is also the mask of the
/// cost in a cell's byte.
pub const DEAREST: u8 = 15;
/// The bits of a cell that each end of a search has yet to come to. A wall has neither.
pub const FOR_START: u8 = 64;
pub const FOR_GOAL: u8 = 128;
pub const FOR_BOTH: u8 = FOR_START | FOR_GOAL;
const WALL: u8 = 0;

pub struct Terrain {
    pub cells: Vec<u8>,
    pub layout: Layout,
}

#[derive(Clone, Copy)]
pub struct Layout {
    layer_stride: usize,
    row_stride: usize,
    first_cell: usize,
}

impl Terrain {
    /// `cost` gives `None` for a wall, or else 1 to [`DEAREST`].
    #[inline(always)]
    pub fn new<T: Copy, N: Shape>(
        matrix: &Matrix<T, N>,
        moves: &[N::Step],
        cost: impl Fn(T) -> Option<u8>,
    ) -> Terrain {
        let thickness = reach::<N>(moves);
        let [layers, rows, columns] = matrix.size().sides();
        let row_stride = columns + thickness[2];
        let layer_stride = (rows + thickness[1]) * row_stride;
        let first_cell = thickness[0] * layer_stride + thickness[1] * row_stride + thickness[2];
        let length = layers * layer_stride + 2 * first_cell + 32;
        assert!(length <= u32::max_value() as usize, "the matrix or its moves are too large to search");

        let (mut cells, mut values) = (vec![WALL; length], matrix.values());
        let byte = |value| cost(value).map_or(WALL, |cost| cost | FOR_BOTH);
        for layer in 0..layers {
            for row in 0..rows {
                fill_row(
                    &mut cells[first_cell + layer * layer_stride + row * row_stride..],
                    values,
                    columns,
                    byte,
                );
                values = &values[columns..];
            }
        }
        Terrain { cells, layout: Layout { layer_stride, row_stride, first_cell } }
    }
}

#[inline(always)]
fn fill_row<T: Copy>(cells: &mut [u8], values: &[T], columns: usize, byte: impl Fn(T) -> u8) {
    let fill = |cells: &mut [u8], values: &[T]| {
        cells.iter_mut().zip(values).for_each(|(cell, &value)| *cell = byte(value));
    };
    let rounded_up = (columns + 15) / 16 * 16;
    if values.len() < rounded_up {
        return fill(cells, &values[..columns]);
    }
    // Sixteen cells at a time become vector code. What that spills is walled up again.
    for (cells, values) in cells[..rounded_up].chunks_exact_mut(16).zip(values[..rounded_up].chunks_exact(16))
    {
        let mut sixteen = [WALL; 16];
        fill(&mut sixteen, values);
        cells.copy_from_slice(&sixteen);
    }
    cells[columns..columns + 16].copy_from_slice(&[WALL; 16]);
}

impl Layout {
    /// How far a move of so many layers, rows and columns leads.
    #[inline(always)]
    pub fn offset(self, [layers, rows, columns]: [isize; 3]) -> isize {
        layers * self.layer_stride as isize + rows * self.row_stride as isize + columns
    }

    /// Where the cell with these coordinates is.
    #[inline(always)]
    pub fn place(self, coordinates: [isize; 3]) -> usize {
        self.first_cell + self.offset(coordinates) as usize
    }
}
