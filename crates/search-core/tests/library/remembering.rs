//! Memoised recursion against a plain table, in every way that it can keep its results.

use std::cell::Cell as Counter;
use std::fmt::Debug;

use rand::Rng;
use search_core::prelude::*;

const STATES: usize = 600;

/// Each state leads to some lower ones. Its result is made of theirs, in a way that shows any mix-up.
fn agrees_with_a_table<S: Debug, R: Clone + PartialEq + Debug>(
    space: impl Space<S> + Clone,
    (state_of, number_of): (impl Fn(usize) -> S, impl Fn(&S) -> usize),
    join: impl Fn(usize, Vec<R>) -> R,
) {
    for seed in 0..20 {
        let mut random = jury::random(seed);
        let mut lower = |from: usize| -> Vec<usize> {
            (0..from.min(3)).map(|_| from - random.random_range(1..=from.min(40))).collect()
        };
        let graph: Vec<_> = (0..STATES).map(&mut lower).collect();
        let mut table: Vec<R> = Vec::new();
        for (from, moves) in graph.iter().enumerate() {
            table.push(join(from, moves.iter().map(|&to| table[to].clone()).collect()));
        }
        let calls = Counter::new(0);
        let mut result = memoised(space.clone(), |state, go| {
            calls.set(calls.get() + 1);
            let from = number_of(state);
            join(from, graph[from].iter().map(|&to| go.to(state_of(to))).collect())
        });
        for start in (0..20).map(|_| random.random_range(0..STATES)).chain(0..STATES) {
            assert_eq!(result.of(state_of(start)), table[start], "seed {}", seed);
        }
        assert_eq!(calls.get(), STATES);
    }
}

fn mix(from: usize, results: Vec<u64>) -> u64 {
    results.iter().fold(from as u64, |mix, result| mix.wrapping_mul(1_000_003).wrapping_add(*result))
}

#[test]
fn each_state_is_worked_out_once_in_any_space() {
    // These get their list almost at once, in the middle of a search, and never.
    for &spread in &[1, 100, 1000] {
        agrees_with_a_table(0..STATES * spread, (|at| at * spread, |state: &usize| state / spread), mix);
    }
    agrees_with_a_table(Hashed, (|at: usize| at.to_string(), |word: &String| word.parse().unwrap()), mix);
    let size = Size::new(20, STATES / 20);
    agrees_with_a_table(size, (|at| size.cell_at(at), |&cell: &Cell| size.index_of(cell)), mix);
}

#[test]
fn a_label_does_not_make_a_state_new() {
    let labels = Counter::new(0);
    let labelled = |at| (at, labels.replace(labels.get() + 1));
    agrees_with_a_table(Labelled(0..STATES), (labelled, |state: &(usize, u32)| state.0), mix);
    agrees_with_a_table(Labelled(Hashed), (labelled, |state: &(usize, u32)| state.0), mix);
}

#[test]
fn a_result_may_own_memory() {
    let longest = |from, routes: Vec<Vec<usize>>| {
        [vec![from], routes.into_iter().max_by_key(Vec::len).unwrap_or_default()].concat()
    };
    agrees_with_a_table(0..STATES, (|at| at, |&at: &usize| at), longest);
}

#[test]
fn the_depth_is_that_of_the_first_visit() {
    let mut depth = memoised(0..9, |&left: &u32, go| if left == 0 { go.depth() } else { go.to(left - 1) });
    assert_eq!((depth.of(3), depth.of(8)), (3, 3));
}

#[test]
#[should_panic(expected = "a state depends on itself")]
fn a_circle_is_refused_in_a_list() {
    memoised(0..5, |&at: &u32, go| -> u32 { go.to((at + 1) % 5) }).of(0);
}

#[test]
#[should_panic(expected = "a state depends on itself")]
fn a_circle_is_refused_among_hashed_states() {
    memoised(Hashed, |&at: &u32, go| -> u32 { go.to((at + 1) % 5) }).of(0);
}

#[test]
#[should_panic(expected = "a state lies outside the space")]
fn a_state_outside_has_no_result() {
    memoised(0..5, |&at: &u32, go| -> u32 { go.to(at + 1) }).of(0);
}

#[test]
#[should_panic(expected = "tells all its states apart")]
fn an_inexact_space_is_refused() {
    memoised(Stocked(0..5), |_: &(u32, i16), _| 0).of((0, 0));
}

#[test]
fn the_moves_of_all_cells_at_once_are_those_of_each() {
    let mut random = jury::random(3);
    for (rows, columns) in itertools::iproduct!(1..4, [1, 2, 17, 40]) {
        let heights = Matrix::from_fn(Size::new(rows, columns), |_| random.random_range(0..4));
        let downhill = heights.moves_where(&KNIGHT_MOVES, |own, other| other < own);
        assert!(heights.size().cells().eq((0..rows * columns).map(|at| heights.size().cell_at(at))));
        for (cell, way) in heights.size().cells().flat_map(|cell| (0..8).map(move |way| (cell, way))) {
            let is_lower = heights.get(cell + KNIGHT_MOVES[way]).is_some_and(|&other| other < heights[cell]);
            assert_eq!(downhill[cell] >> way & 1 == 1, is_lower);
        }
    }
}
