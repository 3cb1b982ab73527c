//! Cells and sizes, and two kinds of grid.
//!
//! A [`Matrix`] holds a value in each cell, in two dimensions or three. A [`Grid`] only tells open
//! cells from walls, at a bit each, so that [`Flood`] and [`Links`] can move 64 cells at a time.

mod flood;
mod geometry;
mod link;
mod matrix;
mod pack;
mod runs;
mod segments;
mod shape;
mod solid;
mod tile;
mod tiled;
#[cfg(feature = "trace")]
mod traced;

pub use self::flood::Flood;
pub use self::geometry::{Cell, Size, DOWN, EIGHT_WAYS, FOUR_WAYS, KNIGHT_MOVES, LEFT, RIGHT, UP};
pub use self::matrix::Matrix;
pub use self::segments::Links;
pub(crate) use self::shape::reach;
pub use self::shape::Shape;
pub use self::solid::{Cell3, Size3, SIX_WAYS};
pub use self::tiled::{Grid, MAX_SIDE};
