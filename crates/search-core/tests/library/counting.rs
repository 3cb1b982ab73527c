use itertools::iproduct;
use search_core::grid::{Cell, Size};
use search_core::knight::TourCounter;

use crate::floors::place;

fn total(counter: &mut TourCounter, board: Size) -> u64 {
    board.cells().map(|start| counter.count(board, start, |_, _| {}).unwrap()).sum()
}

fn assert_totals(totals: &[(usize, usize, u64)]) {
    let mut counter = TourCounter::default();
    for &(rows, columns, published) in totals {
        assert_eq!(total(&mut counter, Size::new(rows, columns)), published, "{}x{}", rows, columns);
        assert_eq!(total(&mut counter, Size::new(columns, rows)), published, "{}x{}", columns, rows);
    }
}

#[test]
fn agrees_with_backtracking_from_every_start_of_small_boards() {
    let mut counter = TourCounter::default();
    for (rows, columns) in iproduct!(1..10, 1..10).filter(|(rows, columns)| rows * columns <= 25) {
        let board = Size::new(rows, columns);
        for start in board.cells() {
            let expected = jury::knight::count_tours(rows, columns, place(start));
            assert_eq!(counter.count(board, start, |_, _| {}), Some(expected), "{:?} {:?}", board, start);
        }
    }
}

// The totals are those of OEIS A165134, A118067 and A306282, and twice those of A079137, A083386
// and A306281.
#[test]
#[rustfmt::skip]
fn sums_over_all_starts_are_the_published_ones() {
    assert_totals(&[
        (3, 4, 16), (3, 7, 104), (3, 8, 792), (3, 9, 1_120), (3, 10, 6_096), (3, 12, 114_496),
        (4, 5, 164), (4, 6, 1_488), (4, 7, 12_756), (4, 8, 62_176), (4, 9, 379_376), (4, 10, 2_426_224),
        (5, 5, 1_728), (5, 6, 37_568), (5, 7, 1_245_736), (5, 8, 36_122_108), (5, 9, 529_791_280),
        (6, 6, 6_637_920), (6, 7, 779_938_932),
    ]);
}

#[test]
#[ignore = "takes a few minutes"]
fn sums_on_the_largest_boards_are_the_published_ones() {
    assert_totals(&[(6, 8, 49_929_787_608), (6, 9, 3_541_262_412_844), (7, 7, 165_575_218_320)]);
}

#[test]
fn boards_past_the_limit_give_only_provable_zeros() {
    let mut counter = TourCounter::default();
    for (rows, columns) in iproduct!(7..10, 7..10).filter(|&board| board != (7, 7)) {
        let board = Size::new(rows, columns);
        for start in board.cells() {
            let is_rarer_colour = board.area() % 2 == 1 && (start.row + start.column) % 2 == 1;
            assert_eq!(counter.count(board, start, |_, _| {}), Some(0).filter(|_| is_rarer_colour));
        }
    }
}

#[test]
fn only_a_long_count_reports_progress_and_it_reaches_the_end() {
    let (mut counter, mut reports) = (TourCounter::default(), Vec::new());
    counter.count(Size::new(5, 6), Cell::new(0, 0), |done, total| reports.push((done, total)));
    assert_eq!(reports, []);
    counter.count(Size::new(6, 8), Cell::new(2, 2), |done, total| reports.push((done, total)));
    assert!(
        reports.len() > 48
            && reports.iter().copied().eq((1..=reports.len()).map(|done| (done, reports.len())))
    );
}
