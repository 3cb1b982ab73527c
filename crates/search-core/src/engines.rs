//! The general searches. Users find them in `search`.

/// Its code runs only in a debug build.
#[cfg(debug_assertions)]
macro_rules! promise {
    ($($code:tt)*) => { $($code)*; };
}

#[cfg(not(debug_assertions))]
macro_rules! promise {
    ($($code:tt)*) => {};
}

mod a_star;
mod both_ends;
mod bounding;
mod breadth_first;
mod cheapest;
mod components;
mod deepening;
mod distances;
mod exact_cover;
mod explore;
mod games;
mod halves;
mod layers;
#[cfg(feature = "trace")]
mod looked_at;
mod memoised;
mod next;
mod outcome;
#[cfg(debug_assertions)]
mod promises;
mod questions;
#[cfg(feature = "trace")]
mod recorded;
#[cfg(feature = "trace")]
mod recorded_values;
mod recurse;
mod staged;
mod trail;
mod tree;
mod ways;

pub use self::a_star::HOPELESS;
pub use self::both_ends::{from_both_ends, BothEnds};
pub use self::bounding::{branch_and_bound, path_to_best};
pub use self::breadth_first::{fewest_steps, fewest_steps_from_any};
pub use self::cheapest::{cheapest, cheapest_from_any};
pub use self::components::{components, components_of, Component, Components};
pub use self::deepening::{deepening, Arrived, Deepening, Deeper};
pub use self::distances::{Distances, GrowingDistances};
pub use self::exact_cover::{exact_cover, Covers, ExactCover};
pub use self::explore::{explore, explore_once, Explore};
pub use self::games::{best_play, CutOff, Game, Played, Turn};
pub use self::halves::{best_of_two, count_pairs, subset_sums, subset_sums_with_repeats, Amount};
pub use self::layers::{Layers, Search};
pub use self::memoised::{memoised, Memoised, Recall};
pub use self::next::{moves_from, Next};
pub use self::outcome::{found, not_found, Answer, Found, Outcome};
pub use self::questions::Reached;
pub use self::recurse::{recurse, recurse_with, Go};
pub use self::staged::Staged;
pub use self::tree::Tree;
pub use self::ways::{count_ways, count_ways_modulo};
