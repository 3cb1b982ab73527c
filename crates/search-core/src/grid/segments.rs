//! The fewest straight segments between two cells.
//!
//! A segment lies in a *run*: a longest stretch of open cells, across or upright. So this is a
//! breadth-first search over runs, where two runs are neighbours if they cross. It grows from both
//! ends, a layer at a time and a tile at a time, until both have swept the same run.
//!
//! ```text
//!  A 1 1 1 # 3 .     A's second layer and B's second layer share a run,
//!  # # # 2 # 3 #     so the link has 2 + 2 - 1 segments.
//!  . . # 2 1 1 B
//! ```

use super::tile::{slide_across, slide_upright, spill_across, spill_upright, Tile, BOTTOM_ROW, TOP_ROW};
use super::{Cell, Grid};

pub(super) const ACROSS: usize = 0;
pub(super) const UPRIGHT: usize = 1;

/// Finds links on a board: paths of horizontal and vertical segments that cross no wall, and may
/// run outside the board. The two ends may be walls themselves, as cards are.
///
/// One value serves board after board without allocating again. A search costs at most
/// O(rows x columns), and far less if the ends are close or one of them is shut in.
///
/// ```
/// use search_core::grid::{Cell, Grid, Links, Size};
///
/// let mut links = Links::default();
/// links.set_board(&Grid::from_fn(Size::new(1, 3), |_| false));
/// assert_eq!(links.fewest_segments(Cell::new(0, 0), Cell::new(0, 2)), Some(3));
/// ```
#[derive(Default)]
pub struct Links {
    /// The board inside a ring of open cells.
    pub(super) ringed: Grid,
    patches: Vec<Patch>,
    /// For each end and axis, the cells from which its next layer of runs starts.
    frontiers: [[Vec<Cells>; 2]; 2],
    layer: [Vec<Cells>; 2],
    /// The first and last patch that the current search has written to.
    dirty: (usize, usize),
}

/// Some cells of the tile at an index.
pub(super) type Cells = (usize, Tile);

#[derive(Clone, Copy, Default)]
struct Patch {
    open: Tile,
    /// For each end and axis, the cells whose run it has reached.
    swept: [[Tile; 2]; 2],
}

/// A layer of runs along one axis: so many segments lead to them from one end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    pub end: usize,
    pub axis: usize,
    pub segments: usize,
}

impl Links {
    /// Makes `board` the one that later searches run on.
    pub fn set_board(&mut self, board: &Grid) {
        self.ringed.surround(board);
        self.patches.clear();
        self.patches.extend(self.ringed.tiles().map(|open| Patch { open, ..Patch::default() }));
    }

    /// The fewest segments that link two cells, or `None` if nothing does.
    ///
    /// # Panics
    ///
    /// If either cell is off the board.
    pub fn fewest_segments(&mut self, from: Cell, to: Cell) -> Option<usize> {
        if from == to {
            return Some(0);
        }
        self.search(from, to, &mut |_, _| {}).map(|([a, b], _)| a.segments + b.segments - 1)
    }

    /// Returns the layers that met and cells that they share. Shows `watch` all that is swept.
    pub(super) fn search(
        &mut self,
        from: Cell,
        to: Cell,
        watch: &mut impl FnMut(Layer, Cells),
    ) -> Option<([Layer; 2], Cells)> {
        let locate = |cell: Cell| {
            let on_board = cell.row.min(cell.column) >= 0 && self.ringed.size().contains(cell.moved((2, 2)));
            assert!(on_board);
            self.ringed.locate(cell.moved((1, 1)))
        };
        let ends = [locate(from), locate(to)];
        let was_open = [self.patches[ends[0].0].open, self.patches[ends[1].0].open];
        // A link never gains by passing through its own ends, so they may as well be open.
        for (&(at, cell), frontier) in ends.iter().zip(&mut self.frontiers) {
            self.patches[at].open |= cell;
            for starts in frontier {
                starts.clear();
                starts.push((at, cell));
            }
        }
        self.dirty = (ends[0].0, ends[0].0);
        let meeting = self.grow_both_ends(watch);
        for patch in &mut self.patches[self.dirty.0..=self.dirty.1] {
            patch.swept = Default::default();
        }
        self.patches[ends[0].0].open = was_open[0];
        self.patches[ends[1].0].open = was_open[1];
        meeting
    }

    fn grow_both_ends(&mut self, watch: &mut impl FnMut(Layer, Cells)) -> Option<([Layer; 2], Cells)> {
        let mut depths = [0; 2];
        loop {
            let width = |end: usize| self.frontiers[end][ACROSS].len() + self.frontiers[end][UPRIGHT].len();
            let end = (depths[0] > 0 && (depths[1] == 0 || width(1) < width(0))) as usize;
            if width(end) == 0 {
                return None;
            }
            depths[end] += 1;
            self.layer.iter_mut().for_each(Vec::clear);
            std::mem::swap(&mut self.layer, &mut self.frontiers[end]);
            let layer = |end, axis| Layer { end, axis, segments: depths[end] };
            let met =
                self.sweep(layer(end, ACROSS), watch).or_else(|| self.sweep(layer(end, UPRIGHT), watch));
            if let Some((axis, shared)) = met {
                return Some(([layer(0, axis), layer(1, axis)], shared));
            }
        }
    }

    /// Sweeps the runs of a layer, and stops at any that the other end has swept.
    #[inline(always)]
    fn sweep(&mut self, layer: Layer, watch: &mut impl FnMut(Layer, Cells)) -> Option<(usize, Cells)> {
        let Layer { end, axis, .. } = layer;
        let (todo, turns) = (&mut self.layer[axis], &mut self.frontiers[end][1 - axis]);
        let (patches, step) = (&mut self.patches[..], if axis == ACROSS { 1 } else { self.ringed.stride });
        while let Some((at, cells)) = todo.pop() {
            let patch = &mut patches[at];
            let (open, cells) = (patch.open, cells & !patch.swept[end][axis]);
            if cells == 0 {
                continue;
            }
            // A cell on the tile's edge may have room to turn in the next tile.
            let (cells, room_to_turn, (back, forth)) = if axis == ACROSS {
                let cells = slide_across(cells, open);
                (cells, open << 1 | open >> 1 | TOP_ROW | BOTTOM_ROW, spill_across(cells))
            } else {
                let cells = slide_upright(cells, open);
                (cells, open << 8 | open >> 8 | 0xff | 0xff << 56, spill_upright(cells))
            };
            watch(layer, (at, cells));
            if cells & patch.swept[1 - end][axis] != 0 {
                return Some((axis, (at, cells & patch.swept[1 - end][axis])));
            }
            patch.swept[end][axis] |= cells;
            self.dirty = (self.dirty.0.min(at), self.dirty.1.max(at));
            let turning = cells & room_to_turn & !patch.swept[end][1 - axis];
            if turning != 0 {
                turns.push((at, turning));
            }
            for &(at, cells) in &[(at - step, back), (at + step, forth)] {
                let cells = cells & patches[at].open & !patches[at].swept[end][axis];
                if cells != 0 {
                    todo.push((at, cells));
                }
            }
        }
        None
    }
}
