//! Knight's tours: walks in which a knight visits every square of a board once.

mod any_board;
mod book;
mod count;
mod narrow;
mod path;
#[cfg(feature = "trace")]
mod recorded;
mod rules;
mod search;

pub use self::any_board::{find_tour, TourError};
pub use self::book::TourBook;
pub use self::count::{TourCounter, COUNTABLE};
pub use self::search::{search_tour, Effort, Order, TourSearch};
