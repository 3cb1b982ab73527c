//! What stands in for the quick engines in a picture. They keep no distances and no route, so a general
//! search answers the same question.

use super::Links;
use crate::engines::{cheapest_from_any, components, explore_once, fewest_steps_from_any};
use crate::grids::{Cell, Grid, Matrix, Shape, Size, FOUR_WAYS};
use crate::record::log::{self, Pause, Question};
use crate::record::{Fate, Kind, Recording};

fn walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    [start, goal]: [N::Cell; 2],
    is_open: impl Fn(T) -> bool,
    search: impl FnOnce(Option<N::Cell>),
) -> Pause {
    let question = Question {
        role: "Walk",
        sides: matrix.size().sides(),
        ends: &[N::coordinates(start), N::coordinates(goal)],
        grid: matrix.origin.grid,
        walls: &|| matrix.values().iter().map(|&value| !is_open(value)).collect(),
    };
    log::stand_in(question, || {
        let can_start = matrix.get(start).map_or(false, |&value| is_open(value));
        search(if can_start { Some(start) } else { None })
    })
}

pub fn steps<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    [start, goal]: [N::Cell; 2],
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Pause {
    walk(matrix, [start, goal], &is_open, |start| {
        let search = fewest_steps_from_any(matrix.size(), start, |&cell, next| {
            matrix.around(cell, moves).for_each(|(cell, value)| next.push_if(is_open(value), cell));
        });
        search.to(goal);
    })
}

pub fn costs<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    [start, goal]: [N::Cell; 2],
    moves: &[N::Step],
    cost: impl Fn(T) -> Option<u64>,
) -> Pause {
    let onward = |cell| matrix.around(cell, moves).filter_map(|(cell, value)| Some((cell, cost(value)?)));
    let is_open = |value| cost(value).is_some();
    walk(matrix, [start, goal], is_open, |start| {
        cheapest_from_any(matrix.size(), start, |&cell, next| next.extend(onward(cell))).to(goal);
    })
}

/// `steps` has one of each move and its opposite.
pub fn plateaus<T: Copy + PartialEq>(matrix: &Matrix<T>, steps: &[(isize, isize)]) -> Pause {
    let (sides, grid) = (matrix.size().sides(), matrix.origin.grid);
    let question = Question { role: "Plateaus", sides, ends: &[], grid, walls: &Vec::new };
    log::stand_in(question, || {
        let moves: Vec<_> =
            steps.iter().flat_map(|&(down, right)| vec![(down, right), (-down, -right)]).collect();
        let plateaus = components(matrix.size(), |&cell, next| {
            matrix.around(cell, &moves).for_each(|(other, value)| next.push_if(value == matrix[cell], other));
        });
        plateaus.for_each(drop);
    })
}

fn on_a_grid(role: &str, grid: &Grid, ends: &[Cell], search: impl FnOnce()) -> Pause {
    let ends: Vec<_> = ends.iter().copied().map(Size::coordinates).collect();
    let walls = &|| grid.size().cells().map(|cell| !grid.is_open(cell)).collect();
    log::stand_in(Question { role, sides: grid.size().sides(), ends: &ends, grid: None, walls }, search)
}

/// The classic depth-first walk, in the order that `show` was given.
pub fn connects(grid: &Grid, from: Cell, to: Cell) -> Pause {
    on_a_grid("Maze", grid, &[from, to], || {
        if !grid.is_open(from) || !grid.is_open(to) {
            return Recording::default().begin(Kind::DepthFirst);
        }
        let is_greedy = !log::wants_plain_order();
        let walk = explore_once(grid.size(), from, |&cell, next| {
            let mut neighbours: Vec<Cell> = grid.neighbours(cell, &FOUR_WAYS).collect();
            if is_greedy {
                neighbours.sort_by_key(|cell| cell.distance(to));
            }
            next.extend(neighbours);
        });
        walk.path_to_any(|&cell| cell == to);
    })
}

pub fn region(grid: &Grid, start: Cell) -> Pause {
    on_a_grid("Region", grid, &[start], || {
        let start = if grid.is_open(start) { Some(start) } else { None };
        let region = fewest_steps_from_any(grid.size(), start, |&cell, next| {
            next.extend(grid.neighbours(cell, &FOUR_WAYS));
        });
        region.count();
    })
}

impl Links {
    /// The corners of the link alone.
    pub(super) fn record_link(&mut self, from: Cell, to: Cell) -> Pause {
        if !log::is_listening() {
            return Pause::new();
        }
        let size = Size::new(self.ringed.size().rows - 2, self.ringed.size().columns - 2);
        let board = Grid::from_fn(size, |cell| self.ringed.is_open(cell + (1, 1)));
        on_a_grid("Link", &board, &[from, to], || {
            let mut recording = Recording::default();
            recording.begin(Kind::DepthFirst);
            if let Some(corners) = self.link(from, to) {
                for (depth, corner) in corners.into_iter().enumerate() {
                    recording.enter(depth, &corner);
                    recording.stand_on(Some(corner.into()));
                }
                recording.meet(Fate::Goal);
            }
        })
    }
}
