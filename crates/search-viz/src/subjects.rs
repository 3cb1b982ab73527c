//! Describes the picture of a case. The kind of its first search decides which.

mod floors;
mod general;
mod knights;

use anyhow::Result;
use itertools::Itertools;
use search_core::knight::Order;

use crate::picture::Picture;
use crate::trace::{Case, Search, cell};

/// Up to this side, cells have room for their numbers.
const NUMBERED_SIDE: usize = 20;

pub fn draw(Case { grid, searches, searched_without_cells }: &Case, order: Order) -> Result<Picture> {
    let Some(first) = searches.first() else {
        return Ok(general::grid_alone(
            grid.as_ref().expect("a case without a search has a grid"),
            *searched_without_cells,
        ));
    };
    match first {
        Search::Connects { sides, open, ends } => Ok(floors::maze(&sides.grid(open), ends.map(cell), order)),
        Search::Region { sides, open, start, reached } => {
            Ok(floors::region(&sides.grid(open), cell(*start), &sides.grid(reached)))
        }
        Search::Count { sides, start } => knights::counts(sides.flat(), cell(*start)),
        Search::Tour { sides, start } => Ok(knights::tour(sides.flat(), cell(*start), order)),
        Search::Link(_) => {
            let links = searches.iter().filter_map(|search| match search {
                Search::Link(link) => Some(link),
                _ => None,
            });
            floors::links(&links.collect_vec())
        }
        Search::General(first) => {
            let alike = searches.iter().filter_map(|search| match search {
                Search::General(other) if (other.sides, other.kind) == (first.sides, first.kind) => {
                    Some(other)
                }
                _ => None,
            });
            Ok(general::searches(&alike.collect_vec(), searches.len(), grid.as_ref()))
        }
    }
}

fn name_of(order: Order) -> &'static str {
    if order == Order::Plain { "plain order" } else { "greedy order" }
}
