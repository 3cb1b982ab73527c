//! What a picture shows of a state.

/// Every type is this, except under the feature `labels`. There it is `Debug`, which gives a state its
/// label in a picture.
#[cfg(not(feature = "labels"))]
pub trait Shown {}

#[cfg(not(feature = "labels"))]
impl<T> Shown for T {}

#[cfg(feature = "labels")]
pub use std::fmt::Debug as Shown;

/// The cell that a state stands on in a picture. It is made from a `Cell` or a `Cell3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The layer, row and column.
    pub cell: [isize; 3],
    /// The numbers of layers, rows and columns of its grid, if they are known.
    pub sides: Option<[usize; 3]>,
}

/// What a solution may say of a state, in `mark_as!`.
#[allow(missing_docs)]
pub enum Mark {
    Goal,
    Best,
    Dropped,
    Known,
}
