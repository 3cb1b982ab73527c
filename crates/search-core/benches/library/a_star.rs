//! A* across a grid of 1000x1000 whose cells cost 1 to 9, guided by the distance that is left.

use divan::Bencher;
use rand::Rng;
use search_core::prelude::*;

const SIZE: Size = Size::new(1000, 1000);
const START: Cell = Cell::new(0, 0);

fn estimate(cell: &Cell) -> u64 {
    cell.distance(SIZE.last_cell()) as u64
}

/// Checks the answer of `search`, and times it.
fn time(bencher: Bencher, search: fn(&Matrix<u64>) -> Option<u64>) {
    let mut random = jury::random(1);
    let tolls = Matrix::from_fn(SIZE, |_| random.random_range(1..=9));
    assert_eq!(search(&tolls), cheapest_walk(&tolls, START, SIZE.last_cell(), &FOUR_WAYS, Some));
    bencher.bench_local(|| search(&tolls));
}

fn guided(tolls: &Matrix<u64>, space: impl Space<Cell>) -> Option<u64> {
    let search = cheapest(space, START, |&cell, next| next.extend(tolls.around(cell, &FOUR_WAYS)));
    search.guided_by(estimate).to(SIZE.last_cell())
}

#[divan::bench]
fn library(bencher: Bencher) {
    time(bencher, |tolls| guided(tolls, SIZE));
}

#[divan::bench]
fn library_hashed(bencher: Bencher) {
    time(bencher, |tolls| guided(tolls, Hashed));
}

#[divan::bench]
fn pathfinding(bencher: Bencher) {
    time(bencher, |tolls| {
        let moves = |&cell: &Cell| tolls.around(cell, &FOUR_WAYS);
        Some(pathfinding::prelude::astar(&START, moves, estimate, |&cell| cell == SIZE.last_cell())?.1)
    });
}
