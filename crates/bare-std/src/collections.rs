//! The collections of `alloc`, and hash tables with the usual calls of those in `std`.

mod entry;
pub mod hash_map;
pub mod hash_set;
mod table;

pub use core::ops::Bound;

pub use heap::collections::*;

pub use self::hash_map::HashMap;
pub use self::hash_set::HashSet;
