//! Flood fill, a tile at a time: spread inside a tile until nothing changes, then pass what
//! touches its edges to the four tiles around it.

use super::tile::{spill_across, spill_upright, spread, Tile};
use crate::grids::{Cell, Grid};

/// How many tiles to search from the goal, in case it is shut in, before searching from the start.
/// Whole runs on 150x150 with 40% walls are 1.25 times as quick for it.
const GLANCE: usize = 24;

/// Answers questions about the cells that four-way steps connect.
///
/// One value serves grid after grid without allocating again.
///
/// ```
/// use search_core::grid::{Cell, Flood, Grid, Size};
///
/// let split = Grid::from_fn(Size::new(3, 5), |cell| cell.column != 2);
/// let mut flood = Flood::default();
/// assert_eq!(flood.region_size(&split, Cell::new(0, 0)), 6);
/// assert!(flood.connects(&split, Cell::new(0, 0), Cell::new(2, 1)));
/// assert!(!flood.connects(&split, Cell::new(0, 0), Cell::new(2, 3)));
/// ```
///
/// # Cost
///
/// Each answer takes at most O(rows x columns) time and memory, with no recursion.
#[cfg_attr(doc, doc(alias = "flood_fill"))]
#[derive(Default)]
pub struct Flood {
    /// The open cells that have not been reached.
    dry: Vec<Tile>,
    /// Cells about to be reached, with their tiles. Those that lead away from the goal wait, which
    /// makes whole runs with 10% walls 1.9 times as quick.
    todo: Vec<(usize, Tile)>,
    later: Vec<(usize, Tile)>,
    spreads: Spreads,
}

impl Flood {
    /// The number of cells that `start` reaches, itself included. 0 if it is not open.
    pub fn region_size(&mut self, grid: &Grid, start: Cell) -> usize {
        record!(let _pause = super::recorded::region(grid, start));
        if !grid.is_open(start) {
            return 0;
        }
        self.pour(grid, start, None, None);
        let dry = &self.dry[grid.stride..self.dry.len() - grid.stride];
        grid.tiles().skip(grid.stride).zip(dry).map(|(open, dry)| (open ^ dry).count_ones() as usize).sum()
    }

    /// The cells that `start` reaches, as the open cells of a grid.
    pub fn region(&mut self, grid: &Grid, start: Cell) -> Grid {
        let any = self.region_size(grid, start) > 0;
        Grid::from_fn(grid.size(), |cell| {
            let (at, bit) = grid.locate(cell);
            any && grid.is_open(cell) && self.dry[at] & bit == 0
        })
    }

    /// Whether both cells are open and one reaches the other.
    pub fn connects(&mut self, grid: &Grid, from: Cell, to: Cell) -> bool {
        record!(let _pause = super::recorded::connects(grid, from, to));
        if !grid.is_open(from) || !grid.is_open(to) {
            return false;
        }
        match self.seek(grid, to, from, Some(GLANCE)) {
            Outcome::OutOfPatience => self.seek(grid, from, to, None) == Outcome::Arrived,
            outcome => outcome == Outcome::Arrived,
        }
    }

    #[inline(never)]
    fn seek(&mut self, grid: &Grid, from: Cell, to: Cell, most_tiles: Option<usize>) -> Outcome {
        self.pour(grid, from, Some(grid.locate(to)), most_tiles)
    }

    /// Floods from `start`, towards the `goal` if there is one.
    #[inline(always)]
    fn pour(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Option<(usize, Tile)>,
        most_tiles: Option<usize>,
    ) -> Outcome {
        let Flood { dry, todo, later, spreads } = self;
        dry.clear();
        dry.extend(grid.tiles());
        todo.clear();
        later.clear();
        let (dry, stride, mut tiles) = (&mut dry[..], grid.stride, 0);
        // The top of the stack stays in a register: in a corridor it is all there is.
        let mut next = Some(grid.locate(start));
        while let Some((at, cells)) = next.take() {
            let open = dry[at];
            if cells & open != 0 {
                let cells = spreads.spread(cells & open, open);
                dry[at] = open ^ cells;
                if goal.map_or(false, |(tile, cell)| tile == at && cells & cell != 0) {
                    return Outcome::Arrived;
                }
                tiles += 1;
                if Some(tiles) == most_tiles {
                    return Outcome::OutOfPatience;
                }
                let ((left, right), (up, down)) = (spill_across(cells), spill_upright(cells));
                let spills = [(at + stride, down), (at - stride, up), (at - 1, left), (at + 1, right)];
                let nearer = goal.map_or([true; 4], |(tile, _)| ways_towards(tile, at, stride));
                for (&(at, cells), &is_nearer) in spills.iter().zip(&nearer) {
                    if cells & dry[at] != 0 {
                        if !is_nearer {
                            later.push((at, cells));
                        } else if let Some(earlier) = next.replace((at, cells)) {
                            todo.push(earlier);
                        }
                    }
                }
            }
            next = next.or_else(|| todo.pop()).or_else(|| later.pop());
        }
        Outcome::RanDry
    }
}

#[derive(PartialEq)]
enum Outcome {
    Arrived,
    RanDry,
    OutOfPatience,
}

/// Whether going down, up, left and right from the tile `at` leads nearer to the tile `goal`.
#[inline(always)]
fn ways_towards(goal: usize, at: usize, stride: usize) -> [bool; 4] {
    // The stride is a power of two, so this is the remainder.
    let column = |tile: usize| tile & (stride - 1);
    let (band, goal_band) = (at - column(at), goal - column(goal));
    [band < goal_band, band > goal_band, column(at) > column(goal), column(at) < column(goal)]
}

/// The latest results of [`spread`]. A maze of long regular corridors has the same few tiles again
/// and again, and they are the slowest to work out. Whole runs on regular staircases are 2.4 times as
/// quick for it, and on irregular mazes no quicker.
struct Spreads(Box<[(Tile, Tile, Tile); 1 << Spreads::BITS]>);

impl Default for Spreads {
    fn default() -> Spreads {
        Spreads(Box::new([(0, 0, 0); 1 << Spreads::BITS]))
    }
}

impl Spreads {
    const BITS: usize = 10;

    #[inline(always)]
    fn spread(&mut self, cells: Tile, open: Tile) -> Tile {
        let hash = (open ^ cells.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Spreads::BITS);
        let known = &mut self.0[hash as usize];
        if (known.0 ^ cells) | (known.1 ^ open) != 0 {
            *known = (cells, open, spread(cells, open));
        }
        known.2
    }
}
