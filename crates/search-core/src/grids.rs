//! Cells, sizes and grids. Users find them in `grid`.

mod geometry;
mod matrix;
mod pack;
mod shape;
mod solid;
mod tiled;

pub use self::geometry::{Cell, Size, DOWN, EIGHT_WAYS, FOUR_WAYS, KNIGHT_MOVES, LEFT, RIGHT, UP};
pub use self::matrix::Matrix;
pub(crate) use self::shape::reach;
pub use self::shape::Shape;
pub use self::solid::{Cell3, Size3, SIX_WAYS};
pub(crate) use self::tiled::Tile;
pub use self::tiled::{Grid, MAX_SIDE};
