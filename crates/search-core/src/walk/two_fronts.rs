//! The least cost between two cells of a terrain, by two fronts that spread towards each other.
//!
//! A cell takes as many turns as it costs. In its turn an end pays 1 for every cell of
//! its front, and goes on from those that are paid for. When it finds a cell already paid for, the
//! other end has found the rest of a way. The fronts take turns in one queue:
//!
//! ```text
//!   done | the front that pays | the other front | room
//!        head                  middle            tail
//! ```
//!
//! On staircases with costs of 1 and 2, whole runs are 8 times as quick as with `cheapest`.

use std::ops::Range;

use super::terrain::{Layout, Terrain, DEAREST, FOR_BOTH, FOR_GOAL, FOR_START};
use crate::grids::Shape;

/// The length of the queue to begin with.
const FIRST_ROOM: usize = 200;
/// More moves than this take too long to compare in pairs.
const FEW_MOVES: usize = 32;

/// The least total cost of the cells between two different ones. Unless it `has_costs`, all cost 1.
#[inline(always)]
pub fn cost_between<N: Shape>(
    terrain: Terrain,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    has_costs: bool,
) -> Option<usize> {
    let Terrain { mut cells, layout } = terrain;
    let (start, goal) = (layout.place(N::coordinates(start)), layout.place(N::coordinates(goal)));
    // Each end has come to its own cell, which it pays for in its first turn.
    cells[start] = FOR_GOAL | 1;
    cells[goal] = FOR_START | 1;
    let mut queue = vec![start as u32; FIRST_ROOM];
    queue[1] = goal as u32;

    let offsets = || moves.iter().map(|&step| layout.offset(N::shift(step)));
    // For a constant list of moves, the compiler works this out and drops `direction`.
    let is_reversible =
        moves.len() <= FEW_MOVES && offsets().all(|offset| offsets().any(|other| other == -offset));
    let (mut head, mut middle, mut tail, mut end, mut turns) = (0, 1, 2, FOR_START, 0);
    while head < middle {
        // A turn queues no cell twice, however many moves lead to it.
        let needed = (moves.len() + 1).saturating_mul(middle - head).min(cells.len());
        if tail + needed > queue.len() {
            queue = with_room(queue, head..tail, needed);
            middle -= head;
            tail -= head;
            head = 0;
        }
        let direction = if is_reversible || end == FOR_START { 1 } else { -1 };
        let turn = Turn::<N> {
            cells: &mut cells,
            queue: &mut queue,
            tail,
            end,
            direction,
            layout,
            moves,
            has_costs,
        };
        let longer = match turn.queue[head..middle] {
            [only] if !has_costs => turn.along_corridors([only as usize], &mut turns),
            [one, other] if !has_costs => turn.along_corridors([one as usize, other as usize], &mut turns),
            _ => turn.without_branches(head..middle),
        };
        match longer {
            Some(longer) => {
                head = middle;
                middle = tail;
                tail = longer;
            }
            // Two turns went to the start and the goal themselves. Without costs, the last cell took none.
            None => return Some(if has_costs { turns - 2 } else { turns - 1 }),
        }
        end ^= FOR_BOTH;
        turns += 1;
    }
    None
}

/// One turn of one end. Either way to take it adds the end's next front to the queue, and returns
/// the new tail, or `None` if the ends have met.
struct Turn<'a, N: Shape> {
    cells: &'a mut [u8],
    queue: &'a mut [u32],
    tail: usize,
    /// Its bit in a cell.
    end: u8,
    /// -1 if it must make the moves backwards.
    direction: isize,
    layout: Layout,
    moves: &'a [N::Step],
    has_costs: bool,
}

impl<N: Shape> Turn<'_, N> {
    /// In corridors whose cells all cost 1, the processor can guess a branch. The ends need not take
    /// equal turns, so this one goes on for as long as each cell of its front leads to one other.
    /// Whole runs on a spiral are 1.4 times as quick for it.
    #[inline(always)]
    fn along_corridors(mut self, mut front: impl AsMut<[usize]>, turns: &mut usize) -> Option<usize> {
        let tail = self.tail;
        loop {
            let mut goes_on = true;
            for place in front.as_mut() {
                let (from, before) = (*place, self.tail);
                self.pay(from)?;
                for &step in self.moves {
                    let next = self.neighbour(from, step);
                    if self.cells[next] & self.end != 0 {
                        self.cells[next] ^= self.end;
                        self.queue[self.tail] = next as u32;
                        self.tail += 1;
                        *place = next;
                    }
                }
                goes_on &= self.tail == before + 1;
            }
            if !goes_on {
                return Some(self.tail);
            }
            self.tail = tail;
            *turns += 1;
        }
    }

    /// Each cell is written to the queue, and then counted or not.
    #[inline(always)]
    fn without_branches(mut self, front: Range<usize>) -> Option<usize> {
        for at in front {
            let place = self.queue[at] as usize;
            let is_paid = self.pay(place)?;
            let mark = if is_paid { self.end } else { 0 };
            self.queue[self.tail] = place as u32;
            self.tail += usize::from(!is_paid);
            for &step in self.moves {
                let next = self.neighbour(place, step);
                let cell = self.cells[next];
                self.cells[next] = cell & !mark;
                self.queue[self.tail] = next as u32;
                self.tail += usize::from(cell & mark != 0);
            }
        }
        Some(self.tail)
    }

    /// Pays 1 for a cell, and returns whether that was the last. `None` if the other end has paid it all.
    #[inline(always)]
    fn pay(&mut self, place: usize) -> Option<bool> {
        let cell = &mut self.cells[place];
        if !self.has_costs {
            // Where all cells cost 1, it is enough that both ends have come to one.
            return if *cell & FOR_BOTH != 0 { Some(true) } else { None };
        }
        let left = (*cell & DEAREST).checked_sub(1)?;
        *cell -= 1;
        Some(left == 0)
    }

    #[inline(always)]
    fn neighbour(&self, place: usize, step: N::Step) -> usize {
        (place as isize + self.direction * self.layout.offset(N::shift(step))) as usize
    }
}

/// Moves what is `kept` to the start of the queue, with room for several turns after it.
#[cold]
#[inline(never)]
fn with_room(mut queue: Vec<u32>, kept: Range<usize>, needed: usize) -> Vec<u32> {
    let length = (4 * (kept.len() + needed)).max(queue.len());
    queue.copy_within(kept, 0);
    queue.resize(length, 0);
    queue
}
