use itertools::Itertools;
use jury::floor::{Floor, Place};
use jury::game::fewest_segments;
use search_core::grid::{Cell, Links, Size};

use crate::floors::{all_tiny, around_boundaries, cell, grid, place};

fn assert_agrees(links: &mut Links, floor: &Floor, from: Place, to: Place) {
    let expected = fewest_segments(floor, from, to);
    assert_eq!(
        links.fewest_segments(cell(from), cell(to)),
        expected,
        "{:?} from {:?} to {:?}",
        floor,
        from,
        to
    );
    let link = links.link(cell(from), cell(to));
    assert_eq!(link.as_ref().map(|corners| corners.len() - 1), expected);
    if let Some(corners) = link {
        assert_eq!((corners[0], corners[corners.len() - 1]), (cell(from), cell(to)));
        assert!(is_clear(floor, &corners), "{:?} on {:?}", corners, floor);
    }
}

/// Whether the segments are straight, and cross no card between the two ends.
fn is_clear(floor: &Floor, corners: &[Cell]) -> bool {
    let crossed = corners.iter().tuple_windows().flat_map(|(&a, &b)| {
        assert!((a.row == b.row) != (a.column == b.column));
        let step = ((b.row - a.row).signum(), (b.column - a.column).signum());
        itertools::iterate(a, move |cell| cell.moved(step)).take(a.distance(b))
    });
    let board = Size::new(floor.rows, floor.columns);
    crossed.skip(1).all(|cell| !board.contains(cell) || floor[place(cell)])
}

#[test]
fn agrees_on_all_tiny_boards() {
    let mut links = Links::default();
    for floor in all_tiny(9) {
        links.set_board(&grid(&floor));
        for pair in floor.places().permutations(2) {
            assert_agrees(&mut links, &floor, pair[0], pair[1]);
        }
    }
}

#[test]
fn agrees_around_tile_boundaries_in_all_eight_symmetries() {
    let (mut links, mut random) = (Links::default(), jury::random(4));
    for floor in around_boundaries(5).step_by(2) {
        let ends = (0..6).map(|turn| floor.pick(&mut random, turn > 3)).collect_vec();
        for symmetry in 0..8 {
            let (floor, ends) = floor.turned(symmetry, &ends);
            links.set_board(&grid(&floor));
            for (&from, &to) in ends.iter().tuples().filter(|(from, to)| from != to) {
                assert_agrees(&mut links, &floor, from, to);
            }
        }
    }
}

#[test]
fn a_cell_is_linked_to_itself_by_no_segment() {
    let mut links = Links::default();
    links.set_board(&grid(&Floor::from_fn(2, 2, |_| false)));
    assert_eq!(links.fewest_segments(cell((1, 1)), cell((1, 1))), Some(0));
    assert_eq!(links.link(cell((1, 1)), cell((1, 1))), Some(vec![cell((1, 1))]));
}
