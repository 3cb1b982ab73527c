//! Records what a program reads and searches, for `cargo xtask show`. It exists only under the
//! feature `trace`, so bundles and normal builds have none of it.

pub mod clues;
mod log;
mod recording;

pub use self::log::{grid, is_listening, search, walls, Hush};
pub use self::recording::Recording;

/// The layer, row and column of a cell.
pub type Place = [isize; 3];
/// The numbers of layers, rows and columns.
pub type Sides = [usize; 3];
