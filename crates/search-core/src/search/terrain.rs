//! The least cost between two cells, by a breadth-first search from both ends that digs its way.
//!
//! A cell is a byte: how many steps of digging it still needs, and which ends have come to it.
//! In each layer an end digs once in every cell of its front, and goes on from those that are
//! through. When it finds a cell already through, the other end has dug the rest of a way.
//!
//! Walls all round are as thick as a move is long, so no move asks where the edge is.

use crate::both_ends::{meet, Ends, GOAL, START};
use crate::grid::{Matrix, Shape};

/// The most that a cell can cost. It is also the mask of a cell's remaining cost.
pub const DEAREST: u8 = 63;
/// For each end, the bit of a cell that it has come to.
const CAME: [u8; 2] = [64, 128];
/// Both ends take a wall for a cell that they have been to.
const WALL: u8 = CAME[START] | CAME[GOAL];

pub struct Terrain<'a, N: Shape> {
    cells: Vec<u8>,
    layout: Layout,
    moves: &'a [N::Step],
    fronts: [Front; 2],
}

impl<'a, N: Shape> Terrain<'a, N> {
    /// `cost` gives `None` for a wall, or else 1 to [`DEAREST`].
    #[inline(always)]
    pub fn new<T: Copy>(matrix: &Matrix<T, N>, moves: &'a [N::Step], cost: impl Fn(T) -> Option<u8>) -> Self {
        let (layout, [layers, rows, columns]) = (Layout::new(matrix.size(), moves), matrix.size().sides());
        let (mut cells, mut values) = (vec![WALL; layout.length], matrix.values());
        for layer in 0..layers {
            for row in 0..rows {
                let start = layout.place([layer as isize, row as isize, 0]);
                // A short row is written sixteen cells at once, and the walls after it again.
                if columns <= 16 && values.len() >= 16 {
                    fill(&mut cells[start..start + 16], &values[..16], &cost);
                    cells[start + columns..][..16].copy_from_slice(&[WALL; 16]);
                } else {
                    fill(&mut cells[start..start + columns], &values[..columns], &cost);
                }
                values = &values[columns..];
            }
        }
        Terrain { cells, layout, moves, fronts: [Front::new(), Front::new()] }
    }

    /// The least total cost of the cells between two different ones, both of which are inside.
    #[inline(always)]
    pub fn cost_between(mut self, start: N::State, goal: N::State) -> Option<usize> {
        let places = [self.layout.place(N::coordinates(start)), self.layout.place(N::coordinates(goal))];
        // Each end begins in a cell of its own that takes one layer to dig.
        for &end in &[START, GOAL] {
            self.cells[places[end]] = CAME[end] | 1;
            self.fronts[end].queue[0] = places[end] as u32;
            self.grow(end);
        }
        // In the last layer they only find that they have met.
        Some(meet(&mut self, None)? - 1)
    }
}

#[inline(always)]
fn fill<T: Copy>(cells: &mut [u8], values: &[T], cost: impl Fn(T) -> Option<u8>) {
    for (cell, &value) in cells.iter_mut().zip(values) {
        *cell = cost(value).unwrap_or(WALL);
    }
}

impl<N: Shape> Ends for Terrain<'_, N> {
    #[inline(always)]
    fn width(&self, end: usize) -> usize {
        self.fronts[end].tail - self.fronts[end].head
    }

    /// Whether a cell joins the front is a toss-up. So it is always written to the queue, whose
    /// tail then moves or not, without a branch.
    #[inline(always)]
    fn grow(&mut self, end: usize) -> bool {
        let (front, cells, moves) = (&mut self.fronts[end], &mut self.cells[..], self.moves);
        front.make_room(moves.len() + 1);
        let (queue, layer_end, mut tail) = (&mut front.queue[..], front.tail, front.tail);
        let direction = if end == START { 1 } else { -1 };
        for head in front.head..layer_end {
            let at = queue[head] as usize;
            let left = cells[at] & DEAREST;
            if left == 0 {
                return true;
            }
            cells[at] -= 1;
            let (room, is_through) = (&mut queue[tail..tail + moves.len() + 1], left == 1);
            room[0] = at as u32;
            let mut joined = usize::from(!is_through);
            let came = if is_through { CAME[end] } else { 0 };
            for &step in moves {
                let next = (at as isize + direction * self.layout.offset(N::shift(step))) as usize;
                let cell = cells[next];
                cells[next] = cell | came;
                room[joined] = next as u32;
                joined += usize::from(!cell & came != 0);
            }
            tail += joined;
        }
        front.head = layer_end;
        front.tail = tail;
        false
    }
}

/// The cells that an end is digging in are `queue[head..tail]`.
struct Front {
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Front {
    #[inline(always)]
    fn new() -> Front {
        Front { queue: vec![1; 200], head: 0, tail: 1 }
    }

    /// Sees to it that each cell of the front can add so many more.
    #[inline(always)]
    fn make_room(&mut self, each: usize) {
        let width = self.tail - self.head;
        if self.tail + width * each > self.queue.len() {
            self.queue.copy_within(self.head..self.tail, 0);
            self.queue.resize(self.queue.len().max(2 * width * (each + 1)), 0);
            self.head = 0;
            self.tail = width;
        }
    }
}

/// Where the cells lie among the walls around them.
struct Layout {
    /// How far apart layers, rows and columns are.
    strides: [isize; 3],
    first: isize,
    length: usize,
}

impl Layout {
    #[inline(always)]
    fn new<N: Shape>(size: N, moves: &[N::Step]) -> Layout {
        let reach = |axis: usize| moves.iter().map(|&step| N::shift(step)[axis].abs()).max().unwrap_or(0);
        let [layers, rows, columns] = size.sides();
        let row = columns as isize + reach(2);
        let layer = (rows as isize + reach(1)) * row;
        let first = reach(0) * layer + reach(1) * row + reach(2);
        let length = (layers as isize * layer + 2 * first) as usize + 32;
        assert!(length <= u32::max_value() as usize, "the matrix or its moves are too large to search");
        Layout { strides: [layer, row, 1], first, length }
    }

    #[inline(always)]
    fn offset(&self, [layers, rows, columns]: [isize; 3]) -> isize {
        layers * self.strides[0] + rows * self.strides[1] + columns
    }

    #[inline(always)]
    fn place(&self, coordinates: [isize; 3]) -> usize {
        (self.first + self.offset(coordinates)) as usize
    }
}
