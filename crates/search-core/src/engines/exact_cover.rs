//! Exact cover: choose options so that every item is in exactly one of them.

mod bits;
mod dead_ends;
#[cfg(feature = "trace")]
mod picture;
mod position;
#[cfg(feature = "trace")]
mod recorded;
mod table;

use self::dead_ends::DeadEnds;
use self::position::{Mark, Position};
use self::table::Table;

/// A dead end is remembered if it took so many tries to find.
const WORTH_KEEPING: u64 = 16;

/// The problem of choosing some `options` so that each of the items `0..items` is in exactly one.
/// An option is a list of items, and options are numbered from 0.
///
/// Build it once, and ask as often as you like. The search always goes on with the item that has
/// the fewest options left. Its solutions come in the same order on every run, but that order is
/// not promised, and neither is the order of the options in a solution.
///
/// Two equal options are different choices. An empty option is never chosen. With no items, there is
/// one solution, which is to choose nothing.
///
/// ```
/// use search_core::prelude::*;
///
/// let cover = exact_cover(4, &[[0, 1], [1, 2], [2, 3], [3, 0]]);
/// assert_eq!(cover.first(), Some(vec![0, 2]));
/// assert_eq!(cover.count(), 2);
/// ```
///
/// # Constraints
///
/// There are fewer than 2^30 items, and fewer than 2^30 options.
///
/// # Panics
///
/// If an option has an item outside `0..items`, or has the same item twice.
///
/// # Cost
///
/// Memory, and the time to build it or to begin a search, are O(items + the lengths of the options).
/// Up to 3,000 items and options, it spends some megabytes more on speed. A search can take
/// exponential time.
#[cfg_attr(doc, doc(alias = "dancing links", alias = "dlx", alias = "algorithm x"))]
pub fn exact_cover<O: AsRef<[usize]>>(items: usize, options: impl IntoIterator<Item = O>) -> ExactCover {
    let mut table = Table::new(items);
    for option in options {
        table.add(option.as_ref());
    }
    table.finish();
    ExactCover { table }
}

/// The problem that [`exact_cover`] gives.
#[must_use = "a search does nothing until it is asked"]
pub struct ExactCover {
    table: Table,
}

impl ExactCover {
    /// Makes some `items` optional: each may be in one chosen option, or in none.
    ///
    /// An option that has only optional items is never chosen, since nothing needs it.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// // Eight queens fill every row and column, but only some of the 30 diagonals.
    /// let squares = (0..64).map(|square| (square / 8, square % 8));
    /// let lines = squares.map(|(row, column)| [row, 8 + column, 16 + row + column, 38 + row - column]);
    /// assert_eq!(exact_cover(46, lines).optional(16..46).count(), 92);
    /// ```
    ///
    /// # Panics
    ///
    /// If the problem has no such item.
    #[cfg_attr(doc, doc(alias = "secondary"))]
    pub fn optional(mut self, items: impl IntoIterator<Item = usize>) -> Self {
        for item in items {
            assert!(item < self.table.is_optional.len(), "exact_cover: an optional item is outside 0..items");
            self.table.is_optional[item] = true;
        }
        self
    }

    /// The options of one solution, if there is any. [`exact_cover`] has an example, and the cost.
    pub fn first(&self) -> Option<Vec<usize>> {
        self.solutions().next()
    }

    /// The number of solutions. It visits each one. [`exact_cover`] has an example, and the cost.
    pub fn count(&self) -> u64 {
        let (mut solutions, mut count) = (self.solutions(), 0);
        while solutions.advance() {
            count += 1;
        }
        count
    }

    /// Every solution, each found only when it is asked for.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let cover = exact_cover(2, vec![vec![0], vec![1], vec![0, 1]]);
    /// assert_eq!(cover.solutions().map(|options| options.len()).min(), Some(1));
    /// ```
    pub fn solutions(&self) -> Covers<'_> {
        self.solutions_with(None)
    }

    /// Every solution that has all the `given` options, as a sudoku has its clues. If two of them
    /// share an item, there is none. An option that is given twice counts once.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let cover = exact_cover(4, &[[0, 1], [1, 2], [2, 3], [3, 0]]);
    /// assert_eq!(cover.solutions_with(vec![1]).next(), Some(vec![1, 3]));
    /// assert_eq!(cover.solutions_with(vec![1, 2]).next(), None);
    /// ```
    ///
    /// # Panics
    ///
    /// If the problem has no such option.
    pub fn solutions_with(&self, given: impl IntoIterator<Item = usize>) -> Covers<'_> {
        let given: Vec<usize> = given.into_iter().collect();
        let position = Position::new(&self.table, &given);
        Covers {
            #[cfg(feature = "trace")]
            picture: picture::Picture::new(position.chosen.len()),
            position,
            forks: Vec::new(),
            untried: Vec::new(),
            dead_ends: DeadEnds::default(),
            tried: 0,
            found: 0,
        }
    }
}

/// The solutions of an [`ExactCover`], each as a list of its options.
#[must_use = "a search does nothing until its solutions are taken"]
pub struct Covers<'a> {
    position: Position<'a>,
    forks: Vec<Fork>,
    /// The options that wait at all the forks. The last is the next to be tried.
    untried: Vec<usize>,
    dead_ends: DeadEnds,
    tried: u64,
    found: u64,
    #[cfg(feature = "trace")]
    picture: picture::Picture<'a>,
}

/// A place on the search's path where an item had several options.
struct Fork {
    mark: Mark,
    /// How many options waited, how many were tried, and how many solutions were found before it.
    untried: usize,
    tried: u64,
    found: u64,
}

impl Covers<'_> {
    /// Goes on to the next solution, and tells whether there is one.
    fn advance(&mut self) -> bool {
        if self.found > 0 && !self.try_another() {
            return false;
        }
        loop {
            let is_possible = self.position.take_forced();
            record!(self.record_options(is_possible));
            if is_possible && !self.dead_ends.contains(&self.position.uncovered) {
                let item = match self.position.scarcest_item() {
                    Some(item) => item,
                    None => break,
                };
                self.fork(item);
            }
            if !self.try_another() {
                return false;
            }
        }
        self.found += 1;
        record!(self.picture.recording.meet(crate::record::Fate::Goal));
        true
    }

    fn fork(&mut self, item: usize) {
        let older = self.untried.len();
        self.forks.push(Fork {
            mark: self.position.mark(),
            untried: older,
            tried: self.tried,
            found: self.found,
        });
        for block in self.position.options_left(item) {
            for option in block {
                self.untried.push(option);
            }
        }
        self.untried[older..].reverse();
    }

    /// Goes back to the last fork that has an option left, and takes that option.
    fn try_another(&mut self) -> bool {
        while let Some(fork) = self.forks.last() {
            if self.untried.len() > fork.untried {
                self.position.go_back(&fork.mark);
                let option = self.untried.pop();
                option.into_iter().for_each(|option| self.position.take(option));
                self.tried += 1;
                return true;
            }
            if self.found == fork.found && self.tried - fork.tried >= WORTH_KEEPING {
                self.position.go_back(&fork.mark);
                self.dead_ends.insert(&self.position.uncovered);
            }
            self.forks.pop();
        }
        record!(self.picture.recording.run_out());
        false
    }
}

impl Iterator for Covers<'_> {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        if self.advance() {
            Some(self.position.chosen.clone())
        } else {
            None
        }
    }
}
