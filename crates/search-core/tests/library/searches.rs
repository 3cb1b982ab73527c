use itertools::Itertools;
use jury::floor::Floor;
use search_core::grid::{Cell, Grid, EIGHT_WAYS, FOUR_WAYS, KNIGHT_MOVES};
use search_core::search;

use crate::floors::{around_boundaries, cell, grid};

fn assert_is_route(grid: &Grid, moves: &[(isize, isize)], ends: (Cell, Cell), route: &[Cell]) {
    assert_eq!((route[0], route[route.len() - 1]), ends);
    assert!(route.iter().all_unique() && route.iter().all(|&cell| grid.is_open(cell)));
    assert!(route.iter().tuple_windows().all(|(a, b)| moves.contains(&(b.row - a.row, b.column - a.column))));
}

/// By growing the set of reached cells, one step at a time.
fn fewest_steps(
    floor: &Floor,
    moves: &[(isize, isize)],
    from: (usize, usize),
    to: (usize, usize),
) -> Option<usize> {
    let mut reached = Floor::from_fn(floor.rows, floor.columns, |place| place == from);
    for steps in 0.. {
        if reached[to] {
            return Some(steps);
        }
        let is_near =
            |place| moves.iter().filter_map(|&way| floor.step(place, way)).any(|near| reached[near]);
        let next = Floor::from_fn(floor.rows, floor.columns, |place| {
            reached[place] || floor[place] && is_near(place)
        });
        if std::mem::replace(&mut reached, next) == reached {
            break;
        }
    }
    None
}

#[test]
fn routes_are_real_and_breadth_first_ones_are_shortest() {
    let mut random = jury::random(10);
    for floor in around_boundaries(11).filter(|floor| floor.rows * floor.columns < 200) {
        let (from, to, grid) = (floor.pick(&mut random, true), floor.pick(&mut random, true), grid(&floor));
        let (start, goal) = (cell(from), cell(to));
        for &moves in [&FOUR_WAYS[..], &EIGHT_WAYS, &KNIGHT_MOVES].iter().filter(|_| floor[from]) {
            let search = search::fewest_steps(grid.size(), start, |&cell, next| {
                next.extend(grid.neighbours(cell, moves))
            });
            let route = search.route_to(goal);
            assert_eq!(route.as_ref().map(|route| route.len() - 1), fewest_steps(&floor, moves, from, to));
            if let Some(route) = &route {
                assert_is_route(&grid, moves, (start, goal), route);
            }
        }
    }
}
