//! Searches over any states, as free functions over closures. None of them recurses.

mod backtrack;
mod breadth_first;
mod depth_first;

pub use self::backtrack::{backtrack, Effort, Flow};
pub use self::breadth_first::{breadth_first, breadth_first_on_grid};
pub use self::depth_first::{depth_first, depth_first_by, Walk};
