//! Cells and sizes, and two kinds of grid.
//!
//! A [`Matrix`] holds a value in each cell, in two dimensions or three. A [`Grid`] only tells open
//! cells from walls, at a bit each, so that [`Flood`] and [`Links`] can move 64 cells at a time.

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
// Solutions import these from here too. No code of this module uses them.
pub use crate::walk::{Flood, Links};
