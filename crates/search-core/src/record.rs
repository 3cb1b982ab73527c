//! The one hook through which the searches report for `cargo xtask show`.
//!
//! Each report stands in `record!(..)`, which is nothing unless the feature `trace` is on.

#[cfg(feature = "trace")]
mod depth_first;
#[cfg(feature = "trace")]
mod in_layers;
#[cfg(feature = "trace")]
pub mod log;
#[cfg(feature = "trace")]
mod looks;
#[cfg(feature = "trace")]
mod node;
#[cfg(feature = "trace")]
mod origin;
#[cfg(feature = "trace")]
mod recording;
mod shown;
#[cfg(feature = "trace")]
mod text;

#[cfg(feature = "trace")]
pub use self::depth_first::{note_outcome, Call};
#[cfg(feature = "trace")]
pub use self::node::Fate;
#[cfg(feature = "trace")]
pub use self::origin::Origin;
#[cfg(feature = "trace")]
pub use self::recording::{Kind, Recording};
pub use self::shown::{Mark, Shown, Spot};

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

/// The recording of a recursive search. In other builds it takes no room.
#[derive(Default)]
pub struct Tape(#[cfg(feature = "trace")] std::cell::RefCell<Recording>);

/// What all the calls of that search share.
#[cfg(feature = "trace")]
pub type Recorder<'a> = &'a std::cell::RefCell<Recording>;
#[cfg(not(feature = "trace"))]
pub type Recorder<'a> = std::marker::PhantomData<&'a ()>;

impl Tape {
    /// The recording begins with the first of these.
    #[inline]
    pub fn recorder(&self) -> Recorder<'_> {
        #[cfg(not(feature = "trace"))]
        let recorder = std::marker::PhantomData;
        record!(let recorder = &self.0);
        record!(recorder.borrow_mut().begin(Kind::DepthFirst));
        recorder
    }
}
