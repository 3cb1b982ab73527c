//! The one hook through which the searches report for `cargo xtask show`.
//!
//! Each report stands in `record!(..)`, which is nothing unless the feature `trace` is on.

#[cfg(feature = "trace")]
mod depth_first;
#[cfg(feature = "trace")]
mod in_layers;
#[cfg(feature = "trace")]
pub mod input_grid;
#[cfg(feature = "trace")]
pub mod log;
#[cfg(feature = "trace")]
mod recording;
#[cfg(feature = "trace")]
mod text;

#[cfg(feature = "trace")]
pub use self::depth_first::{note_found, Call};
#[cfg(feature = "trace")]
pub use self::recording::{Kind, Recording};

/// Every type is this, except under the feature `labels`. There it is `Debug`, which gives a state its
/// label in a picture.
#[cfg(not(feature = "labels"))]
pub trait Shown {}

#[cfg(not(feature = "labels"))]
impl<T> Shown for T {}

#[cfg(feature = "labels")]
pub use std::fmt::Debug as Shown;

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

/// The recording of a recursive search, which all of its calls share. In other builds it takes no room.
#[cfg(feature = "trace")]
pub type Recorder<'a> = &'a std::cell::RefCell<Recording>;
#[cfg(not(feature = "trace"))]
pub type Recorder<'a> = std::marker::PhantomData<&'a ()>;

/// Gives `search` a new recorder.
#[inline]
pub fn with_recorder<R>(search: impl FnOnce(Recorder) -> R) -> R {
    #[cfg(not(feature = "trace"))]
    let recorder = std::marker::PhantomData;
    record!(let recorder = &std::cell::RefCell::new(Recording::default()));
    record!(recorder.borrow_mut().begin(Kind::DepthFirst));
    search(recorder)
}

/// The cell that a state stands on in a picture. It is made from a `Cell` or a `Cell3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The layer, row and column.
    pub cell: [isize; 3],
    /// The numbers of layers, rows and columns of its grid, if they are known.
    pub sides: Option<[usize; 3]>,
}
