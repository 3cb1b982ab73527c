use jury::floor::{Floor, Place};
use jury::shapes::Shape;
use search_core::grid::{Cell, Flood, Grid, Size, MAX_SIDE};

use crate::floors::{all_tiny, around_boundaries, cell, grid};

fn assert_agrees(flood: &mut Flood, floor: &Floor, start: Place, goals: impl Iterator<Item = Place>) {
    let (grid, region) = (grid(floor), floor.region(start));
    assert_eq!(flood.region_size(&grid, cell(start)), region.len(), "{:?} from {:?}", floor, start);
    let reached = flood.region(&grid, cell(start));
    assert_eq!(floor.places().filter(|&place| reached.is_open(cell(place))).count(), region.len());
    assert!(region.iter().all(|&place| reached.is_open(cell(place))));
    for goal in goals {
        let connects = flood.connects(&grid, cell(start), cell(goal));
        assert_eq!(connects, region.contains(&goal), "{:?} from {:?} to {:?}", floor, start, goal);
    }
}

#[test]
fn agrees_on_all_tiny_grids() {
    let mut flood = Flood::default();
    for floor in all_tiny(12) {
        floor.places().for_each(|start| assert_agrees(&mut flood, &floor, start, floor.places()));
    }
}

#[test]
fn agrees_around_tile_boundaries() {
    let (mut flood, mut random) = (Flood::default(), jury::random(1));
    for floor in around_boundaries(2) {
        let start = floor.pick(&mut random, true);
        assert_agrees(&mut flood, &floor, start, (0..12).map(|turn| floor.pick(&mut random, turn > 0)));
    }
}

#[test]
fn agrees_on_large_grids() {
    let (mut flood, mut random) = (Flood::default(), jury::random(3));
    for &shape in &[Shape::Scattered(0.4), Shape::Labyrinth, Shape::Switchback, Shape::Staircase] {
        let floor = shape.floor(&mut random, 257, 300);
        let start = floor.pick(&mut random, true);
        assert_agrees(&mut flood, &floor, start, (0..20).map(|_| floor.pick(&mut random, true)));
    }
}

#[test]
fn cells_outside_reach_nothing() {
    let (open, mut flood) = (Grid::from_fn(Size::new(8, 8), |_| true), Flood::default());
    for &(row, column) in &[(-1, 0), (0, -1), (8, 0), (0, 8), (isize::min_value(), isize::max_value())] {
        let outside = Cell::new(row, column);
        assert!(!flood.connects(&open, outside, outside));
        assert!(!flood.connects(&open, Cell::new(0, 0), outside));
        assert_eq!(flood.region_size(&open, outside), 0);
    }
}

#[test]
fn follows_a_corridor_across_the_widest_grid() {
    let last = MAX_SIDE as isize - 1;
    let is_open = |cell: Cell| cell.row % 2 == 0 || cell.column == if cell.row % 4 == 1 { last } else { 0 };
    let corridor = Grid::from_fn(Size::new(200, MAX_SIDE), is_open);
    assert_eq!(Flood::default().region_size(&corridor, Cell::new(0, 0)), 100 * (MAX_SIDE + 1));
}
