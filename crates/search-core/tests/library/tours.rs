use itertools::{iproduct, Itertools};
use jury::tour::first_fault;
use rand::Rng;
use search_core::grid::{Cell, Size};
use search_core::knight::{find_tour, search_tour, Order, TourBook, TourError};

use crate::floors::place;

fn assert_is_tour(board: Size, start: Cell, tour: &[Cell]) {
    let numbers = tour.iter().map(|&square| board.index_of(square) + 1).collect_vec();
    assert!(tour.iter().all(|&square| board.contains(square)));
    assert_eq!(
        first_fault(board.rows, board.columns, board.index_of(start) + 1, &numbers),
        None,
        "{:?}",
        board
    );
}

#[test]
fn the_book_has_a_tour_from_all_30_and_all_64_starts() {
    for &board in &[Size::new(5, 6), Size::new(8, 8)] {
        let mut book = TourBook::new(board);
        for start in 1..=board.area() {
            let line = std::str::from_utf8(book.starting_on(start)).unwrap().trim_end_matches('\n');
            let numbers = line.split(' ').map(|number| number.parse().unwrap()).collect_vec();
            assert_eq!(first_fault(board.rows, board.columns, start, &numbers), None);
        }
    }
    assert_eq!(TourBook::new(Size::new(3, 3)).starting_on(1), b"none\n");
}

/// Whether a path from `at` can cover the squares of `left`. It gives up on a path that strands a
/// square, or leaves two dead ends, and knows nothing else of boards.
fn can_cover(moves: &[u64], at: usize, left: u64) -> bool {
    let squares = |set: u64| (0..moves.len()).filter(move |square| set >> square & 1 == 1);
    let exits = |square: usize| (moves[square] & (left | 1 << at)).count_ones();
    let is_hopeless = squares(left).any(|square| exits(square) == 0)
        || squares(left).filter(|&square| exits(square) == 1).count() > 1;
    left == 0
        || !is_hopeless && squares(moves[at] & left).any(|next| can_cover(moves, next, left ^ 1 << next))
}

#[test]
fn where_it_finds_no_tour_an_exhaustive_search_finds_none() {
    for board in iproduct!(1..=20, 1..=20)
        .map(|(rows, columns)| Size::new(rows, columns))
        .filter(|board| board.area() <= 33)
    {
        let jumps =
            |from: Cell| board.cells().filter(move |&to| jury::knight::is_move(place(from), place(to)));
        let moves =
            board.cells().map(|from| jumps(from).map(|to| 1 << board.index_of(to)).sum()).collect_vec();
        for start in board.cells().filter(|&start| find_tour(board, start) == Ok(None)) {
            let at = board.index_of(start);
            assert!(!can_cover(&moves, at, ((1 << board.area()) - 1) ^ 1 << at), "{:?} {:?}", board, start);
        }
    }
}

/// Past the exhaustive search, a start may lack a tour only for one of the published reasons.
#[test]
fn every_start_of_every_board_up_to_20_has_a_tour_or_a_reason() {
    for board in iproduct!(1..=20, 1..=20).map(|(rows, columns)| Size::new(rows, columns)) {
        for start in board.cells() {
            let on_the_start_colour = board.cells().filter(|cell| cell.distance(start) % 2 == 0).count();
            let is_inner = |side, line| side == 4 && (line == 1 || line == 2);
            let has_a_reason = board.rows.min(board.columns) < 3
                || 2 * on_the_start_colour < board.area()
                || is_inner(board.rows, start.row)
                || is_inner(board.columns, start.column);
            match find_tour(board, start).unwrap() {
                Some(tour) => assert_is_tour(board, start, &tour),
                None => assert!(has_a_reason || board.area() <= 33, "{:?} {:?}", board, start),
            }
        }
    }
}

#[test]
fn large_and_long_boards_have_tours() {
    let mut random = jury::random(9);
    let long = (0..300).map(|turn| Size::new(5 + turn % 30 / 10 * turn % 11, 1000 - turn * 2));
    for board in long.chain(vec![Size::new(1000, 5), Size::new(301, 277), Size::new(1000, 1000)]) {
        // An even number is of the colour that an odd board needs.
        let start = board.cell_at(random.random_range(0..board.area()) & !(board.area() % 2));
        assert_is_tour(board, start, &find_tour(board, start).unwrap().unwrap());
    }
}

/// A longer board only repeats the last blocks of one of these.
#[test]
fn every_start_of_a_long_narrow_board_has_a_tour_unless_its_colour_or_line_forbids() {
    for (width, length) in iproduct!(3..=4, (21..=36).chain(Some(1000))) {
        for &board in &[Size::new(width, length), Size::new(length, width)] {
            for start in board.cells().step_by(if length == 1000 { 499 } else { 1 }) {
                let line = if board.rows == width { start.row } else { start.column };
                let is_rarer_colour = board.area() % 2 == 1 && board.index_of(start) % 2 == 1;
                match find_tour(board, start).unwrap() {
                    Some(tour) => assert_is_tour(board, start, &tour),
                    None => assert!(is_rarer_colour || width == 4 && (line == 1 || line == 2)),
                }
            }
        }
    }
}

#[test]
fn a_path_of_any_length_takes_no_stack() {
    let search = search_tour(Size::new(1000, 1000), Cell::new(0, 0), Order::Greedy, 300_000);
    assert!(search.path.len() > 200_000);
}

#[test]
fn a_search_that_finds_no_tour_takes_back_every_move() {
    let search = search_tour(Size::new(3, 3), Cell::new(0, 0), Order::Plain, 1000);
    assert_eq!((search.path.len(), search.effort.made, search.effort.undone), (1, 14, 14));
}

#[test]
fn what_is_past_the_limits_is_refused() {
    let corner = Cell::new(0, 0);
    assert_eq!(find_tour(Size::new(5, 1001), corner), Err(TourError::TooLarge));
    assert_eq!(find_tour(Size::new(!0, !0), corner), Err(TourError::TooLarge));
    assert_eq!(find_tour(Size::new(1001, 4), corner), Err(TourError::TooLarge));
    assert_eq!(find_tour(Size::new(0, 5), corner), Err(TourError::OffBoard));
}

#[test]
fn the_order_of_moves_decides_whether_a_budget_is_enough() {
    let (board, start) = (Size::new(8, 8), Cell::new(0, 3));
    assert_is_tour(board, start, &search_tour(board, start, Order::Greedy, 10_000).path);
    let plain = search_tour(board, start, Order::Plain, 10_000);
    assert_eq!(plain.effort.made, 10_000);
    assert_eq!(plain.effort.made - plain.effort.undone + 1, plain.path.len() as u64);
    assert!(plain.path.len() < 64);
}
