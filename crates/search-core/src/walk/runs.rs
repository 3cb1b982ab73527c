//! Breadth-first search over runs, for the fewest straight segments.
//!
//! A segment lies in a *run*: a longest stretch of open cells, across or upright. Two runs are
//! neighbours if they cross. The search grows from both ends, a layer at a time and a tile at a
//! time, until both have swept the same run.
//!
//! ```text
//!  A 1 1 1 # 3 .     A's second layer and B's second layer share a run,
//!  # # # 2 # 3 #     so the link has 2 + 2 - 1 segments.
//!  . . # 2 1 1 B
//! ```

use super::tile::{self, Tile};
use crate::grids::Grid;
use crate::two_ends::{meet, other, Ends, GOAL, START};

pub const ACROSS: usize = 0;
pub const UPRIGHT: usize = 1;

/// The axis of the runs that cross those of `axis`.
pub fn crossing(axis: usize) -> usize {
    ACROSS + UPRIGHT - axis
}

/// Some cells of the tile at an index.
pub type Cells = (usize, Tile);

/// The runs along one axis that so many segments lead to from one end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer {
    pub end: usize,
    pub axis: usize,
    pub segments: usize,
}

pub struct Meeting {
    /// The latest of each end.
    pub layers: [Layer; 2],
    /// Cells that both have swept.
    pub shared: Cells,
}

/// What the search knows of a tile.
#[derive(Clone, Copy, Default)]
struct Patch {
    open: Tile,
    /// For each end and axis, the cells whose run it has reached.
    swept: [[Tile; 2]; 2],
}

#[derive(Default)]
pub struct Runs {
    patches: Vec<Patch>,
    /// How far apart two tiles are, one above the other.
    stride: usize,
    /// For each end and axis, the cells from which its next layer starts.
    fronts: [[Vec<Cells>; 2]; 2],
    /// For each axis, the cells that the layer being swept has yet to start from.
    todo: [Vec<Cells>; 2],
}

impl Runs {
    pub fn set_board(&mut self, board: &Grid) {
        self.stride = board.stride;
        self.patches.clear();
        self.patches.extend(board.tiles().map(|open| Patch { open, ..Patch::default() }));
    }

    /// Searches between two cells, shows `watch` all that is swept, and leaves the board as it was.
    pub fn search(&mut self, ends: [Cells; 2], watch: impl FnMut(Layer, Cells)) -> Option<Meeting> {
        let (start_tile, goal_tile) = (ends[START].0, ends[GOAL].0);
        let (open_at_start, open_at_goal) = (self.patches[start_tile].open, self.patches[goal_tile].open);
        // A link never gains by passing through its own ends, so they may as well be open.
        for (&(at, cell), front) in ends.iter().zip(&mut self.fronts) {
            self.patches[at].open |= cell;
            for starts in front {
                starts.clear();
                starts.push((at, cell));
            }
        }
        let mut sweep =
            Sweep { runs: self, watch, segments: [0; 2], touched: (start_tile, start_tile), meeting: None };
        // An end can be met only in a run that it has swept, so each begins with one layer.
        if !sweep.grow(START) && !sweep.grow(GOAL) {
            meet(&mut sweep, None);
        }
        let Sweep { touched: (first, last), meeting, .. } = sweep;
        for patch in &mut self.patches[first..=last] {
            patch.swept = Default::default();
        }
        self.patches[start_tile].open = open_at_start;
        self.patches[goal_tile].open = open_at_goal;
        meeting
    }
}

/// One search in progress.
struct Sweep<'a, W> {
    runs: &'a mut Runs,
    watch: W,
    /// How many layers each end has.
    segments: [usize; 2],
    /// The first and the last patch that it has written to.
    touched: (usize, usize),
    meeting: Option<Meeting>,
}

impl<W: FnMut(Layer, Cells)> Ends for Sweep<'_, W> {
    fn width(&self, end: usize) -> usize {
        self.runs.fronts[end][ACROSS].len() + self.runs.fronts[end][UPRIGHT].len()
    }

    fn grow(&mut self, end: usize) -> bool {
        self.segments[end] += 1;
        self.runs.todo.iter_mut().for_each(Vec::clear);
        std::mem::swap(&mut self.runs.todo, &mut self.runs.fronts[end]);
        self.sweep(end, ACROSS) || self.sweep(end, UPRIGHT)
    }
}

impl<W: FnMut(Layer, Cells)> Sweep<'_, W> {
    /// Sweeps the runs of a layer, and returns whether the other end has swept one of them.
    #[inline(always)]
    fn sweep(&mut self, end: usize, axis: usize) -> bool {
        let segments = self.segments;
        let layer = |end: usize| Layer { end, axis, segments: segments[end] };
        let Runs { patches, stride, fronts, todo } = &mut *self.runs;
        let (patches, todo, turns) = (&mut patches[..], &mut todo[axis], &mut fronts[end][crossing(axis)]);
        let step = if axis == ACROSS { 1 } else { *stride };
        while let Some((at, starts)) = todo.pop() {
            let patch = &mut patches[at];
            let starts = starts & !patch.swept[end][axis];
            if starts == 0 {
                continue;
            }
            let Slide { cells, may_turn, spills: (back, forth) } = slide(starts, patch.open, axis);
            (self.watch)(layer(end), (at, cells));
            let shared = cells & patch.swept[other(end)][axis];
            if shared != 0 {
                self.meeting = Some(Meeting { layers: [layer(START), layer(GOAL)], shared: (at, shared) });
                return true;
            }
            patch.swept[end][axis] |= cells;
            self.touched = (self.touched.0.min(at), self.touched.1.max(at));
            let turning = cells & may_turn & !patch.swept[end][crossing(axis)];
            if turning != 0 {
                turns.push((at, turning));
            }
            for &(at, spilled) in &[(at - step, back), (at + step, forth)] {
                let starts = spilled & patches[at].open & !patches[at].swept[end][axis];
                if starts != 0 {
                    todo.push((at, starts));
                }
            }
        }
        false
    }
}

/// The runs through some cells of a tile.
struct Slide {
    cells: Tile,
    /// The cells that have an open one beside the run, or may have in the next tile.
    may_turn: Tile,
    /// Where the runs go on in the tiles before and after.
    spills: (Tile, Tile),
}

#[inline(always)]
fn slide(starts: Tile, open: Tile, axis: usize) -> Slide {
    if axis == ACROSS {
        let cells = tile::slide_across(starts, open);
        Slide {
            cells,
            may_turn: open << 1 | open >> 1 | tile::TOP_ROW | tile::BOTTOM_ROW,
            spills: tile::spill_across(cells),
        }
    } else {
        let cells = tile::slide_upright(starts, open);
        Slide {
            cells,
            may_turn: open << 8 | open >> 8 | tile::LEFT_COLUMN | tile::RIGHT_COLUMN,
            spills: tile::spill_upright(cells),
        }
    }
}
