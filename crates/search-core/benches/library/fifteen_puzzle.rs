//! One round of IDA* on the 15-puzzle, with Manhattan distances and a board that is changed in place.

use divan::black_box;
use search_core::search::recurse_with;

type Board = [u8; 16];

/// The goal has the hole, 0, first.
const START: Board = [0, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 15];
/// How many slides may lead a tile away from its place.
const DETOURS: u8 = 7;
const STATES: u64 = 27_667_567;
const NOWHERE: usize = 16;

fn distance(tile: u8, place: usize) -> usize {
    let home = usize::from(tile);
    (home / 4).abs_diff(place / 4) + (home % 4).abs_diff(place % 4)
}

/// Makes each slide that the `detours` allow, shows `visit` the new hole and the detours left, and undoes it.
#[inline(always)]
fn each_slide(
    board: &mut Board,
    (hole, before, detours): (usize, usize, u8),
    mut visit: impl FnMut(&mut Board, usize, u8),
) {
    let beside = [
        (hole >= 4, hole.wrapping_sub(4)),
        (hole % 4 > 0, hole.wrapping_sub(1)),
        (hole % 4 < 3, hole + 1),
        (hole < 12, hole + 4),
    ];
    for &(is_on_board, place) in &beside {
        if is_on_board && place != before {
            let is_detour = distance(board[place], hole) > distance(board[place], place);
            if let Some(detours) = detours.checked_sub(is_detour.into()) {
                board.swap(hole, place);
                visit(board, place, detours);
                board.swap(hole, place);
            }
        }
    }
}

#[divan::bench]
fn library_recurse() {
    let states = recurse_with((0, NOWHERE, DETOURS), &mut black_box(START), |&state, board, go| {
        let mut count = 1;
        each_slide(board, state, |board, hole, detours| count += go.with((hole, state.0, detours), board));
        count
    });
    assert_eq!(STATES, states);
}

#[divan::bench]
fn recursion() {
    fn states(board: &mut Board, hole: usize, before: usize, detours: u8) -> u64 {
        let mut count = 1;
        each_slide(board, (hole, before, detours), |board, next, detours| {
            count += states(board, next, hole, detours)
        });
        count
    }
    assert_eq!(STATES, states(&mut black_box(START), 0, NOWHERE, DETOURS));
}
