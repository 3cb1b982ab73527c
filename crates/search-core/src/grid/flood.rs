//! Flood fill, a tile at a time: spread inside a tile until nothing changes, then pass what
//! touches its edges to the four tiles around it.

use super::tile::{spill_across, spill_upright, spread, Tile};
use super::{Cell, Grid};

/// How many tiles to search from the goal, in case it is shut in, before searching from the start.
const GLANCE: usize = 24;

/// Answers questions about the cells that four-way steps connect.
///
/// One value serves grid after grid without allocating again. Each answer costs at most
/// O(rows x columns), with no recursion.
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
#[derive(Default)]
pub struct Flood {
    /// The open cells that have not been reached.
    dry: Vec<Tile>,
    /// Cells about to be reached, with their tiles. Those that lead away from the goal wait.
    todo: Vec<(usize, Tile)>,
    later: Vec<(usize, Tile)>,
}

impl Flood {
    /// The number of cells that `start` reaches, itself included. 0 if it is not open.
    pub fn region_size(&mut self, grid: &Grid, start: Cell) -> usize {
        if !grid.is_open(start) {
            return 0;
        }
        self.pour(grid, start, |_| [true; 4], |_, _| false);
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
        grid.is_open(from)
            && grid.is_open(to)
            && self.seek(grid, to, from, GLANCE).or_else(|| self.seek(grid, from, to, !0)) == Some(true)
    }

    /// Whether `from` reaches `to`, unless `budget` tiles are not enough to tell.
    #[inline(never)]
    fn seek(&mut self, grid: &Grid, from: Cell, to: Cell, mut budget: usize) -> Option<bool> {
        let ((goal, bit), across) = (grid.locate(to), grid.stride - 1);
        let leads_nearer = |at: usize| {
            let (column, goal_column) = (at & across, goal & across);
            [at | across < goal, at & !across > goal, column > goal_column, column < goal_column]
        };
        let mut answer = Some(false);
        self.pour(grid, from, leads_nearer, |at, cells| {
            budget -= 1;
            let found = at == goal && cells & bit != 0;
            if found || budget == 0 {
                answer = Some(true).filter(|_| found);
            }
            found || budget == 0
        });
        answer
    }

    /// Floods from `start` until it is `enough`, going down, up, left or right first where that
    /// `leads_nearer`.
    #[inline(always)]
    fn pour(
        &mut self,
        grid: &Grid,
        start: Cell,
        leads_nearer: impl Fn(usize) -> [bool; 4],
        mut enough: impl FnMut(usize, Tile) -> bool,
    ) {
        let Flood { dry, todo, later } = self;
        dry.clear();
        dry.extend(grid.tiles());
        todo.clear();
        later.clear();
        let (dry, stride) = (&mut dry[..], grid.stride);
        // The top of the stack stays in a register: in a corridor it is all there is.
        let mut next = Some(grid.locate(start));
        while let Some((at, cells)) = next {
            next = None;
            let open = dry[at];
            if cells & open != 0 {
                let cells = spread(cells & open, open);
                dry[at] = open ^ cells;
                if enough(at, cells) {
                    return;
                }
                let ((left, right), (up, down)) = (spill_across(cells), spill_upright(cells));
                let spills = [(at + stride, down), (at - stride, up), (at - 1, left), (at + 1, right)];
                for (&(at, cells), &nearer) in spills.iter().zip(&leads_nearer(at)) {
                    if cells & dry[at] != 0 {
                        if !nearer {
                            later.push((at, cells));
                        } else if let Some(earlier) = next.replace((at, cells)) {
                            todo.push(earlier);
                        }
                    }
                }
            }
            next = next.or_else(|| todo.pop()).or_else(|| later.pop());
        }
    }
}
