//! Grids of open cells and walls, and the searches that work on 64 cells at a time.

mod flood;
mod geometry;
mod link;
mod segments;
mod tile;
mod tiled;

pub use self::flood::Flood;
pub use self::geometry::{Cell, Size, EIGHT_WAYS, FOUR_WAYS, KNIGHT_MOVES};
pub use self::segments::Links;
pub use self::tiled::{Grid, MAX_SIDE};
