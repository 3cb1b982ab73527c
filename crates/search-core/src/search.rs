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
//! | What follows from the results of other states? | [`memoised`] | |
//! | Who wins, and by how much? | [`best_play`] | |
//! | Which sums can some of 40 items make? | [`subset_sums`], [`best_of_two`], [`count_pairs`] | |
//! | Which choices use each thing once? | [`exact_cover`] | |
//!
//! The general searches all learn the moves in one way: from a closure that is shown a state, and
//! pushes the states that can follow it to a [`Next`].
//!
//! # Promises
//!
//! Each call lists its constraints. A release build trusts you, and a debug build panics if it finds one broken. To
//! find out it may search again with your closures, through up to 8 times as many states, or 20,000 if that is more.

pub use crate::engines::*;
pub use crate::walk::{cheapest_walk, count_regions, plateaus, regions, shortest_walk};
