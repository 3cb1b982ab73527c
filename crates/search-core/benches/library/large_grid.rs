//! The fewest steps from corner to corner of a grid of 2000x2000, a quarter of it walls.

use std::collections::VecDeque;

use divan::Bencher;
use rand::Rng;
use search_core::grid::{Cell, Matrix, Size, FOUR_WAYS};
use search_core::search::{cheapest, fewest_steps, shortest_walk};

const SIDE: usize = 2000;
const SIZE: Size = Size::new(SIDE, SIDE);
const START: Cell = Cell::new(0, 0);

/// Checks the answer of `search`, and times it.
fn time(bencher: Bencher, search: fn(&Matrix<bool>) -> Option<usize>) {
    let mut random = jury::random(1);
    let is_in_a_corner = |cell: Cell| cell.distance(START).min(cell.distance(SIZE.last_cell())) < 9;
    let open = Matrix::from_fn(SIZE, |cell| is_in_a_corner(cell) || random.random_bool(0.75));
    assert_eq!(search(&open).unwrap(), plain_search(&open).unwrap());
    bencher.bench_local(|| search(&open));
}

fn plain_search(open: &Matrix<bool>) -> Option<usize> {
    let (open, mut seen) = (open.values(), vec![false; SIDE * SIDE]);
    let mut todo = VecDeque::from(vec![(0usize, 0usize, 0)]);
    seen[0] = true;
    while let Some((row, column, steps)) = todo.pop_front() {
        if (row, column) == (SIDE - 1, SIDE - 1) {
            return Some(steps);
        }
        let around = [
            (row + 1, column),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
        ];
        for &(row, column) in &around {
            if row < SIDE && column < SIDE && open[row * SIDE + column] && !seen[row * SIDE + column] {
                seen[row * SIDE + column] = true;
                todo.push_back((row, column, steps + 1));
            }
        }
    }
    None
}

#[divan::bench]
fn by_hand(bencher: Bencher) {
    time(bencher, plain_search);
}

#[divan::bench]
fn library_fewest_steps(bencher: Bencher) {
    time(bencher, |open| {
        let search = fewest_steps(SIZE, START, |&cell, next| {
            for (cell, is_open) in open.around(cell, &FOUR_WAYS) {
                next.push_if(is_open, cell);
            }
        });
        search.to(SIZE.last_cell())
    });
}

#[divan::bench]
fn library_cheapest(bencher: Bencher) {
    time(bencher, |open| {
        let search = cheapest(SIZE, START, |&cell, next| {
            for (cell, is_open) in open.around(cell, &FOUR_WAYS) {
                next.push_if(is_open, (cell, 1));
            }
        });
        search.to(SIZE.last_cell()).map(|cost| cost as usize)
    });
}

#[divan::bench]
fn library_shortest_walk(bencher: Bencher) {
    time(bencher, |open| shortest_walk(open, START, SIZE.last_cell(), &FOUR_WAYS, |is_open| is_open));
}
