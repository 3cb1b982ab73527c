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

/// Four bits a tile, and the place of the gap above them.
const PACKED: u64 = 0x80_8765_4321;

fn packed_slides(&tiles: &u64) -> impl Iterator<Item = u64> {
    let gap = tiles >> 36;
    NEIGHBOURS[gap as usize].iter().map(move |&place| {
        let tile = tiles >> (4 * place) & 15;
        tiles ^ tile << (4 * place) ^ tile << (4 * gap) ^ (gap ^ place as u64) << 36
    })
}

#[divan::bench]
fn packed_library() {
    assert_eq!(fewest_steps(Hashed, PACKED, |tiles, next| next.extend(packed_slides(tiles))).count(), STATES);
}

#[divan::bench]
fn packed_pathfinding() {
    assert_eq!(bfs_reach(PACKED, packed_slides).count(), STATES);
}
