//! A grid stored in bands of eight rows, a byte a column, so that eight bytes make a tile.
//!
//! A band of walls lies above and below, and every band ends in at least one column of wall,
//! so a search can look at a tile's four neighbours without asking where the edges are.

use std::convert::TryInto;

use super::{Cell, Size};

/// A set of cells in an 8x8 square, a bit each. A byte is a column.
pub type Tile = u64;

/// The longest side that a grid in the input may have.
pub const MAX_SIDE: usize = 4096;

/// A rectangle of cells that are open or walls, at one bit a cell.
///
/// ```
/// use search_core::grid::{Cell, Grid, Size};
///
/// let grid = Grid::from_fn(Size::new(2, 3), |cell| cell.column != 1);
/// assert!(grid.is_open(Cell::new(1, 2)));
/// assert!(!grid.is_open(Cell::new(0, 1)));
/// assert!(!grid.is_open(Cell::new(-1, 0)));
/// ```
///
/// # Cost
///
/// Asking about a cell takes O(1). Rows are padded, so a large grid takes one to two bits a cell.
#[derive(Clone, Default)]
pub struct Grid {
    size: Size,
    /// The number of tiles in a band: a power of two, with room to write whole strips of sixteen columns.
    pub(crate) stride: usize,
    columns: Vec<u8>,
}

impl Grid {
    /// The grid whose open cells are those that `is_open` accepts.
    pub fn from_fn(size: Size, mut is_open: impl FnMut(Cell) -> bool) -> Grid {
        let mut grid = Grid::default();
        grid.reset(size);
        for cell in size.cells().filter(|&cell| is_open(cell)) {
            grid.band_mut(cell.row as usize)[cell.column as usize] |= 1 << (cell.row % 8);
        }
        grid
    }

    /// The grid's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is inside and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell)
            && self.band(cell.row as usize)[cell.column as usize] >> (cell.row & 7) & 1 != 0
    }

    /// The open cells that are one of `moves` away from `cell`.
    pub fn neighbours<'a>(
        &'a self,
        cell: Cell,
        moves: &'a [(isize, isize)],
    ) -> impl Iterator<Item = Cell> + 'a {
        self.size.around(cell, moves).filter(move |&next| self.is_open(next))
    }

    /// Makes room for a grid of `size`, keeping the memory. The cells inside are left to be written.
    pub(crate) fn reset(&mut self, size: Size) {
        if self.size != size || self.columns.is_empty() {
            self.size = size;
            self.stride = (size.columns / 16 * 2 + 2).next_power_of_two();
            self.columns.clear();
            self.columns.resize(((size.rows + 7) / 8 + 2) * self.stride * 8, 0);
        }
    }

    /// The bytes from the start of the band that holds `row`.
    #[inline]
    fn band(&self, row: usize) -> &[u8] {
        &self.columns[(row / 8 + 1) * self.stride * 8..]
    }

    #[inline]
    pub(super) fn band_mut(&mut self, row: usize) -> &mut [u8] {
        &mut self.columns[(row / 8 + 1) * self.stride * 8..]
    }

    /// The open cells, tile after tile.
    #[inline]
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        self.columns.chunks_exact(8).map(|tile| Tile::from_le_bytes(tile.try_into().unwrap_or_default()))
    }

    /// The tile and the bit of a cell inside.
    #[inline]
    pub(crate) fn locate(&self, cell: Cell) -> (usize, Tile) {
        let (row, column) = (cell.row as usize, cell.column as usize);
        ((row / 8 + 1) * self.stride + column / 8, 1 << (column % 8 * 8 + row % 8))
    }

    /// The inverse of `locate`, for the lowest of the bits.
    pub(crate) fn first_cell(&self, (at, cells): (usize, Tile)) -> Cell {
        let bit = cells.trailing_zeros() as usize;
        Cell::new((at / self.stride * 8 - 8 + bit % 8) as isize, (at % self.stride * 8 + bit / 8) as isize)
    }

    /// Turns this into `inner` with a ring of open cells around it.
    pub(crate) fn surround(&mut self, inner: &Grid) {
        let Size { rows, columns } = inner.size;
        self.reset(Size::new(rows + 2, columns + 2));
        for top in (0..rows + 2).step_by(8) {
            // The ring's own rows in this band. The rest move down by one.
            let inside = 0xff >> (top + 8).saturating_sub(rows + 2);
            let first_row = if top == 0 { 1 } else { 0 };
            let last_row = if rows + 1 < top + 8 { 1 << ((rows + 1) % 8) } else { 0 };
            let ring = first_row | last_row;
            let above = &inner.columns[top * inner.stride..][..columns];
            let (same, band) = (&inner.band(top)[..columns], &mut self.band_mut(top)[..columns + 2]);
            for column in 0..columns {
                band[column + 1] = ring | same[column] << 1 | above[column] >> 7;
            }
            band[0] = inside;
            band[columns + 1] = inside;
        }
    }
}
