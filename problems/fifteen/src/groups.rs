//! The slides that a group of tiles needs, if the other tiles slide for free.

use search_core::prelude::*;
use std::ops::Range;

/// A layout has a hexadecimal digit for each tile, which is its cell. A group is a run of digits.
/// Their order matters: some other groups of five make the search three times as large.
pub const GOAL: u64 = 0x48c9d_eba73_62510;

/// The ways to split the tiles, from the smallest tables to the largest.
pub const SIZES: [&[usize]; 3] = [&[3, 3, 3, 3, 3], &[4, 3, 4, 4], &[5, 5, 5]];

/// Where the digit of the tile on `cell` begins. It is the lowest digit that the `^` makes 0, which
/// is the first to borrow in the subtraction.
pub fn digit_of(layout: u64, cell: u8) -> u32 {
    const ONES: u64 = 0x1111_1111_1111_1111;
    let differences = layout ^ (ONES * u64::from(cell));
    (differences.wrapping_sub(ONES) & !differences & ONES << 3).trailing_zeros() - 3
}

/// The layout after the tile on one cell has moved to another.
pub fn slid(layout: u64, from: u8, to: u8) -> u64 {
    layout ^ u64::from(from ^ to) << digit_of(layout, from)
}

/// All the tiles, split into groups that each have a table.
pub struct Groups(Vec<Group>);

struct Group {
    first_bit: usize,
    mask: u64,
    table: Distances<Range<usize>>,
}

impl Groups {
    pub fn of(sizes: &[usize]) -> Groups {
        let (mut groups, mut first_bit) = (Vec::new(), 0);
        for &tiles in sizes {
            let mask = (1 << (4 * tiles)) - 1;
            groups.push(Group { first_bit, mask, table: table(tiles, GOAL >> first_bit & mask) });
            first_bit += 4 * tiles;
        }
        Groups(groups)
    }

    /// The slides that the harder of two layouts needs at least.
    #[inline]
    pub fn slides(&self, one: u64, other: u64) -> usize {
        let mut sums = (0, 0);
        for Group { first_bit, mask, table } in &self.0 {
            sums.0 += table.at_least(&((one >> first_bit & mask) as usize));
            sums.1 += table.at_least(&((other >> first_bit & mask) as usize));
        }
        sums.0.max(sums.1)
    }
}

/// A search backwards from the `goal`. The group's tiles divide the other cells into rooms, and only
/// the hole's room matters, so a state has that room's first cell. The table keeps the best room.
fn table(tiles: usize, goal: u64) -> Distances<Range<usize>> {
    let covered = |layout: u64| (0..tiles).fold(0, |cells, tile| cells | 1 << (layout >> (4 * tile) & 15));
    let (shapes, layouts) = (Subsets::of(tiles, 16), 1 << (4 * tiles));
    // Many layouts cover the same cells, so their slides are worked out once.
    let mut known = vec![Vec::new(); 16 * shapes.state_count() as usize];
    let start = (first(room(covered(goal), 15)), goal);
    let search = fewest_steps((0..16, 0..layouts), start, |&(hole, layout), next| {
        let shape = shapes.number_of(&covered(layout)).expect("the tiles are on different cells");
        let slides = &mut known[16 * shape + usize::from(hole)];
        if slides.is_empty() {
            *slides = slides_into_room(covered(layout), hole);
        }
        next.extend(slides.iter().map(|&(from, to, hole)| (hole, slid(layout, from, to))));
    });
    Distances::of(
        0..layouts as usize,
        search.reached().map(|((_, layout), slides)| (layout as usize, slides)),
    )
}

/// From which cell to which a tile can slide, each with the first cell of the hole's new room.
fn slides_into_room(covered: u32, hole: u8) -> Vec<(u8, u8, u8)> {
    let (mut slides, free) = (Vec::with_capacity(16), room(covered, hole));
    for from in cells(covered) {
        for to in cells(beside(1 << from) & free) {
            slides.push((from, to, first(room(covered ^ 1 << from ^ 1 << to, from))));
        }
    }
    slides
}

/// The cells that the hole reaches past those that are `covered`. A set has a bit for each cell.
fn room(covered: u32, hole: u8) -> u32 {
    let mut room = 1 << hole;
    while beside(room) & !covered & !room != 0 {
        room |= beside(room) & !covered;
    }
    room
}

pub fn cells(set: u32) -> impl Iterator<Item = u8> {
    bits_of(u64::from(set)).map(|cell| cell as u8)
}

pub fn beside(cells: u32) -> u32 {
    cells << 4 & 0xfff0 | cells >> 4 | cells << 1 & 0xeeee | cells >> 1 & 0x7777
}

fn first(cells: u32) -> u8 {
    cells.trailing_zeros() as u8
}
