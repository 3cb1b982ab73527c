//! Searches over any states. Only [`recurse`] and what is built on it need a deep stack.
//!
//! | Question | Over any states | Quicker, on a [`Matrix`](crate::grid::Matrix) |
//! |---|---|---|
//! | How few moves? | [`fewest_steps`], [`from_both_ends`] | [`shortest_walk`] |
//! | How few, among too many states to remember? | [`deepening`], guided by [`Distances`] | |
//! | How cheaply? | [`cheapest`] | [`cheapest_walk`] |
//! | What hangs together? | [`components`] | [`regions`], [`count_regions`] |
//! | In which ways? | [`recurse`], [`explore`], [`explore_once`] | |
//! | In how many ways? | [`count_ways`] | |
//! | What is the best way? | [`branch_and_bound`], [`recurse_with`] | |
//! | Which choices use each thing once? | [`exact_cover`] | |
//!
//! The general searches all learn the moves in one way: from a closure that is shown a state, and
//! pushes the states that can follow it to a [`Next`].

mod bounding;
mod breadth_first;
mod cheapest;
mod components;
mod deepening;
mod distances;
mod exact_cover;
mod explore;
mod guide;
mod layers;
mod meeting;
mod next;
mod offers;
mod outcome;
mod plateaus;
mod questions;
pub(crate) mod radix_queue;
mod recurse;
mod rounds;
mod staged;
mod trail;
mod tree;
mod ways;

pub use self::bounding::{branch_and_bound, path_to_best};
pub use self::breadth_first::{fewest_steps, fewest_steps_from_any};
pub use self::cheapest::{cheapest, cheapest_from_any};
pub use self::components::{components, components_of, regions, Component, Components};
pub use self::deepening::{deepening, Deepening};
pub use self::distances::{Distances, GrowingDistances};
pub use self::exact_cover::{exact_cover, Covers, ExactCover};
pub use self::explore::{explore, explore_once, Explore};
pub use self::layers::{Layers, Search};
pub use self::meeting::{from_both_ends, BothEnds};
pub use self::next::{moves_from, Next};
pub use self::outcome::{found, not_found, Answer, Found, Outcome};
pub use self::plateaus::plateaus;
pub use self::questions::Reached;
pub use self::recurse::{recurse, recurse_with, Go};
pub use self::rounds::{Arrived, Deeper};
pub use self::staged::Staged;
pub use self::tree::Tree;
pub use self::ways::{count_ways, count_ways_modulo};
// Solutions import these from here too. No code of this module uses them.
pub use crate::walk::{cheapest_walk, count_regions, shortest_walk};
