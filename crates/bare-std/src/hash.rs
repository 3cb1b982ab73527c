//! `core::hash`, and the hashers of `std`.

pub use core::hash::*;

pub use hashbrown::DefaultHashBuilder as RandomState;
pub use siphasher::sip::SipHasher13 as DefaultHasher;

/// Gives [`RandomState`] the `new` that it has in `std`.
pub trait NewRandomState {
    fn new() -> Self;
}

impl NewRandomState for RandomState {
    fn new() -> Self {
        Self::default()
    }
}
