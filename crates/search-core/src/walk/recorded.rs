//! What the quick engines report. They keep no distances and no route, so for a picture a general search
//! answers the same question.

use super::{Flood, Links};
use crate::grid::{Cell, Grid, Matrix, Shape, Size};
use crate::record::log::{self, Pause};
use crate::search::{cheapest, fewest_steps};

fn open_cells(grid: &Grid) -> Vec<bool> {
    grid.size().cells().map(|cell| grid.is_open(cell)).collect()
}

pub fn steps<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    [start, goal]: [N::Cell; 2],
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Pause {
    if log::is_listening() {
        log::walls(matrix.size().sides(), || matrix.values().iter().map(|&value| !is_open(value)).collect());
        let search = fewest_steps(matrix.size(), start, |&cell, next| {
            matrix.around(cell, moves).for_each(|(cell, value)| next.push_if(is_open(value), cell));
        });
        search.to(goal);
    }
    Pause::new()
}

pub fn costs<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    [start, goal]: [N::Cell; 2],
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
) -> Pause {
    if log::is_listening() {
        log::walls(matrix.size().sides(), || {
            matrix.values().iter().map(|&value| cost(value).is_none()).collect()
        });
        let onward = |cell| matrix.around(cell, moves).filter_map(|(cell, value)| Some((cell, cost(value)?)));
        cheapest(matrix.size(), start, |&cell, next| next.extend(onward(cell))).to(goal);
    }
    Pause::new()
}

pub fn connects(grid: &Grid, from: Cell, to: Cell) {
    log::search(grid.size().sides(), |write| {
        write(
            "Connects",
            &[("open", &open_cells(grid)), ("ends", &[Size::coordinates(from), Size::coordinates(to)])],
        )
    });
}

pub fn region(grid: &Grid, start: Cell) {
    log::search(grid.size().sides(), |write| {
        let reached = open_cells(&Flood::default().region(grid, start));
        write(
            "Region",
            &[("open", &open_cells(grid)), ("start", &Size::coordinates(start)), ("reached", &reached)],
        )
    });
}

pub fn link(links: &mut Links, from: Cell, to: Cell) {
    let board = Size::new(links.ringed.size().rows - 2, links.ringed.size().columns - 2);
    log::search(board.sides(), |write| {
        let open: Vec<bool> = board.cells().map(|cell| links.ringed.is_open(cell + (1, 1))).collect();
        let corners: Vec<_> = links.link(from, to).into_iter().flatten().map(Size::coordinates).collect();
        write(
            "Link",
            &[
                ("open", &open),
                ("ends", &[Size::coordinates(from), Size::coordinates(to)]),
                ("corners", &corners),
            ],
        )
    });
}
