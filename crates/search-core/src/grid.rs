//! Cells and sizes, and two kinds of grid.
//!
//! A [`Matrix`] holds a value in each cell, in two dimensions or three. A [`Grid`] only tells open
//! cells from walls, at a bit each, so that [`Flood`] and [`Links`] can move 64 cells at a time.

pub use crate::grids::*;
pub use crate::walk::{Flood, Links};
