//! The quick engines for grids. They answer one question each, and keep no route.
//!
//! No walk starts or ends on a wall. Only a link may, since its ends are cards.
//!
//! | Question | Call |
//! |---|---|
//! | Is there a way? How many cells can be reached? | [`Flood`] |
//! | How few steps? How cheaply? | [`shortest_walk`], [`cheapest_walk`] |
//! | How many regions? How large? Of equal cells? | [`count_regions`], [`regions`], [`plateaus`] |
//! | How few straight segments? | [`Links`] |

mod best;
mod bit_rows;
mod count_regions;
mod flood;
mod link;
mod plateaus;
#[cfg(feature = "trace")]
mod recorded;
mod regions;
mod runs;
mod segments;
mod shut_in;
mod straight;
mod terrain;
mod tile;
mod two_fronts;

pub use self::best::{cheapest_walk, shortest_walk};
pub use self::count_regions::count_regions;
pub use self::flood::Flood;
pub use self::plateaus::plateaus;
pub use self::regions::regions;
pub use self::segments::Links;
