//! State that the whole program shares.

use core::ops::Deref;

/// Lets a static hold a `Cell` or the like.
pub struct Global<T>(pub T);

// SAFETY: a thread runs to its end when it is spawned, so no two ever run at once.
unsafe impl<T> Sync for Global<T> {}

impl<T> Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
