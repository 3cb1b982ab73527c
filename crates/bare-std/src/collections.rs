//! The collections of `alloc`, and the hash tables that `std` itself is built on.

pub use hashbrown::{hash_set, HashMap, HashSet};
pub use heap::collections::*;

pub use core::ops::Bound;

pub mod hash_map {
    pub use hashbrown::hash_map::*;

    pub use crate::hash::{DefaultHasher, RandomState};
}
