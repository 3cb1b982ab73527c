//! Stopping a recursive search at its first success.
//!
//! `?` leaves a function on an `Err`, and a search must leave on a success. So here the success is
//! the `Err`, and these names keep that out of sight.

/// Whether a move of [`recurse`](super::recurse) led to an answer. A `?` after the move passes an
/// answer up, so the lines below it run only if the move failed.
pub type Outcome<T> = Result<(), Found<T>>;

/// An answer on its way up to the start of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<T>(T);

/// Ends the search with `answer`.
#[inline]
pub fn found<T>(answer: T) -> Outcome<T> {
    record!(crate::record::note_outcome(true));
    Err(Found(answer))
}

/// Says that no answer follows from this state.
#[inline]
pub fn not_found<T>() -> Outcome<T> {
    record!(crate::record::note_outcome(false));
    Ok(())
}

/// Reads an [`Outcome`].
pub trait Answer<T> {
    /// What was given to [`found`], if anything was.
    fn answer(self) -> Option<T>;
}

impl<T> Answer<T> for Outcome<T> {
    #[inline]
    fn answer(self) -> Option<T> {
        self.err().map(|found| found.0)
    }
}
