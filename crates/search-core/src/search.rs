//! Searches over any states. None of them recurses.
//!
//! | Question | Over any states | Quicker, on a [`Matrix`](crate::grid::Matrix) |
//! |---|---|---|
//! | How few moves? | [`fewest_steps`], [`from_both_ends`] | [`shortest_walk`] |
//! | How cheaply? | [`cheapest`] | [`cheapest_walk`] |
//! | What hangs together? | [`components`] | [`regions`], [`count_regions`] |
//! | In which ways? | [`explore`], [`explore_once`] | |
//! | In how many ways? | [`count_ways`] | |
//! | What is the best way? | [`branch_and_bound`] | |
//!
//! The general searches all learn the moves in one way: from a closure that is shown a state, and
//! pushes the states that can follow it to a [`Next`].

mod backtrack;
mod bit_rows;
mod breadth_first;
mod cheapest;
mod components;
mod depth_first;
mod dig;
mod explore;
mod layers;
mod meeting;
mod next;
mod radix_queue;
mod regions;
mod straight;
mod terrain;
#[cfg(feature = "trace")]
mod traced;
mod walk;
mod ways;

pub use self::backtrack::{backtrack, Effort, Flow};
pub use self::breadth_first::{breadth_first, breadth_first_on_grid, fewest_steps, fewest_steps_from_any};
pub use self::cheapest::{cheapest, cheapest_from_any};
pub use self::components::{components, components_of, regions, Component};
pub use self::depth_first::{depth_first, depth_first_by, Walk};
pub use self::explore::{branch_and_bound, explore, explore_once, Explore};
pub use self::layers::{Layers, Reached, Search};
pub use self::meeting::{from_both_ends, BothEnds};
pub use self::next::Next;
pub use self::regions::count_regions;
pub use self::walk::{cheapest_walk, shortest_walk};
pub use self::ways::count_ways;
