//! The one hook through which the searches report for `cargo xtask show`.
//!
//! Each report stands in `record!(..)`, which is nothing unless the feature `trace` is on.

#[cfg(feature = "trace")]
pub mod log;
#[cfg(feature = "trace")]
mod recording;

#[cfg(feature = "trace")]
pub use self::recording::{Kind, Recording};

#[cfg(feature = "trace")]
macro_rules! record {
    ($($code:tt)*) => { $($code)*; };
}

#[cfg(not(feature = "trace"))]
macro_rules! record {
    ($($code:tt)*) => {};
}

/// In other builds a search has nothing to keep.
#[cfg(not(feature = "trace"))]
#[derive(Default)]
pub struct Recording {}

/// The cell that a state stands on in a picture. It is made from a `Cell` or a `Cell3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The layer, row and column.
    pub cell: [isize; 3],
    /// The numbers of layers, rows and columns of its grid, if they are known.
    pub sides: Option<[usize; 3]>,
}
