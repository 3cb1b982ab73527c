//! All 181,440 states of the eight-puzzle.

use pathfinding::prelude::bfs_reach;
use search_core::search::fewest_steps;
use search_core::space::Hashed;

type Tiles = [u8; 9];

const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const STATES: usize = 181_440;
const NEIGHBOURS: [&[usize]; 9] =
    [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4, 6], &[1, 3, 5, 7], &[2, 4, 8], &[3, 7], &[4, 6, 8], &[5, 7]];

fn slides(&tiles: &Tiles) -> impl Iterator<Item = Tiles> {
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
    NEIGHBOURS[gap].iter().map(move |&tile| {
        let mut slid = tiles;
        slid.swap(gap, tile);
        slid
    })
}

#[divan::bench]
fn library() {
    assert_eq!(fewest_steps(Hashed, SOLVED, |tiles, next| next.extend(slides(tiles))).count(), STATES);
}

#[divan::bench]
fn pathfinding() {
    assert_eq!(bfs_reach(SOLVED, slides).count(), STATES);
}
