//! Checks what a caller has promised about their moves and estimates. Only a debug build does.
//!
//! An engine trusts its caller, and only names the promise in `promise!(..)`. No check changes a result.

#[cfg(debug_assertions)]
macro_rules! promise {
    ($($code:tt)*) => { $($code)*; };
}

#[cfg(not(debug_assertions))]
macro_rules! promise {
    ($($code:tt)*) => {};
}

#[cfg(debug_assertions)]
mod checks;
#[cfg(debug_assertions)]
pub use self::checks::*;
