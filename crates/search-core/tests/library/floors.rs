//! The floors that the grid tests share.

use itertools::iproduct;
use jury::floor::{Floor, Place};
use jury::shapes::Shape;
use search_core::grid::{Cell, Grid, Size};

/// Both sides of every tile, vector and band boundary, also once a ring is added.
pub const SIDES: [usize; 19] = [1, 2, 5, 6, 7, 8, 9, 13, 14, 15, 16, 17, 30, 31, 32, 33, 63, 64, 65];

pub fn cell((row, column): Place) -> Cell {
    Cell::new(row as isize, column as isize)
}

pub fn place(cell: Cell) -> Place {
    (cell.row as usize, cell.column as usize)
}

pub fn grid(floor: &Floor) -> Grid {
    Grid::from_fn(Size::new(floor.rows, floor.columns), |cell| floor[place(cell)])
}

/// Every floor with sides up to 4 and at most `most` cells.
pub fn all_tiny(most: usize) -> impl Iterator<Item = Floor> {
    let sizes = iproduct!(1..=4, 1..=4).filter(move |(rows, columns)| rows * columns <= most);
    sizes.flat_map(|(rows, columns)| {
        let floor =
            move |bits: u32| Floor::from_fn(rows, columns, |(r, c)| bits >> (r * columns + c) & 1 == 1);
        (0..1 << (rows * columns)).map(floor)
    })
}

/// A few floors of each pair of [`SIDES`].
pub fn around_boundaries(seed: u64) -> impl Iterator<Item = Floor> {
    let mut random = jury::random(seed);
    iproduct!(&SIDES, &SIDES, 0..3)
        .map(move |(&rows, &columns, _)| Shape::any(&mut random).floor(&mut random, rows, columns))
}
