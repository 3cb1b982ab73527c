//! The 73,712 ways to place 13 queens, on bit masks.

use divan::black_box;
use search_core::search::{explore, recurse};

const ALL: u32 = (1 << 13) - 1;
const WAYS: usize = 73_712;

/// The squares of the next row that are attacked straight down, and along each diagonal.
type Attacked = (u32, u32, u32);

#[inline]
fn each_queen((down, left, right): Attacked, all: u32, mut visit: impl FnMut(Attacked)) {
    let mut free = all & !(down | left | right);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        visit((down | queen, (left | queen) << 1, (right | queen) >> 1));
    }
}

#[divan::bench]
fn library_explore() {
    let all = black_box(ALL);
    let boards = explore((0, 0, 0), |&board, next| each_queen(board, all, |board| next.push(board)));
    assert_eq!(boards.filter(|board| board.0 == all).count(), WAYS);
}

#[divan::bench]
fn library_recurse() {
    let all = black_box(ALL);
    let ways = recurse((0, 0, 0), |&board, go| {
        let mut count = usize::from(board.0 == all);
        each_queen(board, all, |board| count += go.to(board));
        count
    });
    assert_eq!(ways, WAYS);
}

#[divan::bench]
fn recursion() {
    fn ways(board: Attacked, all: u32) -> usize {
        let mut count = usize::from(board.0 == all);
        each_queen(board, all, |board| count += ways(board, all));
        count
    }
    assert_eq!(ways((0, 0, 0), black_box(ALL)), WAYS);
}
