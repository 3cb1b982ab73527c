//! A tour on any board: Warnsdorff's rule, repaired by rotations wherever it gets stuck.
//!
//! When the end has no free neighbour it still has neighbours on the path. Joining it to one and
//! reversing the part after that gives a path through the same squares with another end:
//!
//! ```text
//!   S - a - b - c - d - e      becomes      S - a - b - e - d - c
//!           '...........'
//! ```
//!
//! Rotations steer the end towards a square that is still free. If that takes too long, the
//! attempt is dropped, and the next opens with a few random moves.

use super::narrow;
use super::path::Path;
use super::rules::{is_inner_of_four, rules_out};
use super::search::UNLIMITED;
use super::{search_tour, Order};
use crate::grids::{Cell, Size, KNIGHT_MOVES};

/// Up to this many squares backtracking settles the matter. Above it, every start that
/// `rules_out` lets through has a tour.
const SMALL_AREA: usize = 24;
const LONGEST_SIDE: usize = 1000;
const ATTEMPTS: u64 = 1000;

/// Why [`find_tour`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourError {
    /// The start is not a square of the board.
    OffBoard,
    /// The board is past the limits.
    TooLarge,
    /// Every attempt failed, which says nothing about whether a tour exists.
    GaveUp,
}

impl std::fmt::Display for TourError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            TourError::OffBoard => write!(f, "the start is not on the board"),
            TourError::TooLarge => write!(f, "a side may be at most {}", LONGEST_SIDE),
            TourError::GaveUp => {
                write!(f, "gave up after {} attempts, though a tour may exist", ATTEMPTS)
            }
        }
    }
}

impl std::error::Error for TourError {}

/// A tour from `start`, or `None` if there is none. The same call gives the same tour.
///
/// ```
/// use search_core::grid::{Cell, Size};
/// use search_core::knight::find_tour;
///
/// let tour = find_tour(Size::new(3, 20), Cell::new(1, 7)).unwrap();
/// assert_eq!(tour.map(|squares| squares.len()), Some(60));
/// assert_eq!(find_tour(Size::new(3, 8), Cell::new(1, 2)), Ok(None));
/// ```
///
/// # Constraints
///
/// Sides may be up to 1000. A longer one is an error.
///
/// # Cost
///
/// Memory is linear in the number of squares, and so in practice is time.
#[cfg_attr(doc, doc(alias = "warnsdorff"))]
pub fn find_tour(board: Size, start: Cell) -> Result<Option<Vec<Cell>>, TourError> {
    record!(let _pause = super::recorded::found_tour(board, start, || find_tour(board, start).unwrap_or(None)));
    let (short, long) = (board.rows.min(board.columns), board.rows.max(board.columns));
    if !board.contains(start) {
        Err(TourError::OffBoard)
    } else if long > LONGEST_SIDE {
        Err(TourError::TooLarge)
    } else if rules_out(board, start) {
        Ok(None)
    } else if board.area() <= SMALL_AREA {
        let path = search_tour(board, start, Order::Greedy, UNLIMITED).path;
        Ok(if path.len() == board.area() { Some(path) } else { None })
    } else {
        let attempt = |seed| {
            let tour_of = |board, start| Attempt::new(board, start, seed).run();
            if short < 5 {
                narrow::grow_tour(board, start, tour_of)
            } else {
                tour_of(board, start)
            }
        };
        (0..ATTEMPTS).find_map(attempt).map(Some).ok_or(TourError::GaveUp)
    }
}

struct Attempt {
    path: Path,
    /// For each square on the path, its place there.
    places: Vec<u32>,
    /// For each square, how often a rotation has made it the end.
    times_as_end: Vec<u32>,
    /// How many of the first moves are random.
    opening: usize,
    random: u64,
}

impl Attempt {
    fn new(board: Size, start: Cell, seed: u64) -> Attempt {
        let (places, times_as_end) = (vec![0; board.area()], vec![0; board.area()]);
        Attempt {
            path: Path::new(board, start),
            places,
            times_as_end,
            opening: seed as usize % 16,
            random: seed,
        }
    }

    fn run(mut self) -> Option<Vec<Cell>> {
        let board = self.path.board;
        // Repairs may handle this many squares, which costs about as much as starting again.
        let mut budget = 16 * board.area();
        loop {
            while let Some(square) = self.next_move() {
                self.places[board.index_of(square)] = self.path.squares.len() as u32;
                self.path.push(square);
            }
            if self.path.is_tour() {
                return Some(self.path.squares);
            }
            let target = self.nearest_free_square();
            while self.moves().next().is_none() {
                budget = budget.checked_sub(self.rotate_towards(target)?)?;
            }
        }
    }

    /// A linear congruential generator, with Knuth's constants.
    fn noise(&mut self) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005);
        self.random = self.random.wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize
    }

    /// On a board 4 wide, the one move between inner squares is the tour's middle move.
    fn may_follow(&self, a: Cell, b: Cell, place: usize) -> bool {
        let board = self.path.board;
        let inner = |cell: Cell| {
            is_inner_of_four(board.rows, cell.row) || is_inner_of_four(board.columns, cell.column)
        };
        !(inner(a) && inner(b)) || 2 * place == board.area()
    }

    fn moves(&self) -> impl Iterator<Item = Cell> + '_ {
        let (end, place) = (self.path.end(), self.path.squares.len());
        self.path.onward().filter(move |&next| self.may_follow(end, next, place))
    }

    fn next_move(&mut self) -> Option<Cell> {
        if self.path.squares.len() > self.opening {
            return self.moves().max_by_key(|&next| self.path.urgency(next));
        }
        let choice = self.noise() % self.moves().count().max(1);
        self.moves().nth(choice)
    }

    /// Looks in ever larger squares around the end, so a near one is found at once.
    fn nearest_free_square(&self) -> Cell {
        let (path, end) = (&self.path, self.path.end());
        let within = |reach: isize| {
            let span = |at: isize, side: usize| (at - reach).max(0)..(at + reach + 1).min(side as isize);
            let columns = span(end.column, path.board.columns);
            span(end.row, path.board.rows)
                .flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)))
                .filter(|&cell| path.is_free(cell))
                .min_by_key(|cell| cell.distance(end))
        };
        (2..).find_map(|doublings| within(1 << doublings)).unwrap_or(end)
    }

    /// Makes the most promising rotation, and returns how many squares it moved.
    fn rotate_towards(&mut self, target: Cell) -> Option<usize> {
        let mut noise = self.noise();
        let (board, end, squares) = (self.path.board, self.path.end(), &self.path.squares);
        let cut = board
            .around(end, &KNIGHT_MOVES)
            .filter(|&pivot| !self.path.is_free(pivot))
            .map(|pivot| self.places[board.index_of(pivot)] as usize + 1)
            .filter(|&cut| cut + 1 < squares.len() && self.may_follow(squares[cut - 1], end, cut))
            .min_by_key(|&cut| {
                // Those times and the noise keep the end from going round in circles.
                let (new_end, times_as_end) =
                    (squares[cut], self.times_as_end[board.index_of(squares[cut])] as usize);
                noise /= 4;
                (self.path.exits(new_end) == 0, new_end.distance(target) + 4 * times_as_end + noise % 4)
            })?;
        self.times_as_end[board.index_of(squares[cut])] += 1;
        self.path.squares[cut..].reverse();
        for (place, &square) in self.path.squares.iter().enumerate().skip(cut) {
            self.places[board.index_of(square)] = place as u32;
        }
        Some(self.path.squares.len() - cut)
    }
}
