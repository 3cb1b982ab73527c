//! The least cost between two cells of a terrain, by two ends that dig towards each other.
//!
//! A cell needs as many turns of digging as it costs. In its turn an end digs once in every cell of
//! its front, and goes on from those that are through. When it finds a cell already through, the
//! other end has dug the rest of a way. The fronts take turns in one queue:
//!
//! ```text
//!   done | the front that digs | the other front | room
//!        head                  middle            tail
//! ```

use std::ops::Range;

use super::terrain::{Terrain, DEAREST, FOR_BOTH, FOR_GOAL, FOR_START};
use crate::grid::Shape;

/// Branches are quickest where the processor can learn them: on so few cells in all, or with so
/// few in the front, as in a corridor whose cells all cost the same.
const FEW_CELLS: usize = 4096;
const NARROW_FRONT: usize = 2;

/// The least total cost of the cells between two different ones. Unless it `has_costs`, all cost 1.
#[inline(always)]
pub fn cost_between<N: Shape>(
    terrain: Terrain,
    start: N::State,
    goal: N::State,
    moves: &[N::Step],
    has_costs: bool,
) -> Option<usize> {
    let Terrain { mut cells, layout } = terrain;
    let (start, goal) = (layout.place(N::coordinates(start)), layout.place(N::coordinates(goal)));
    cells[start] = FOR_GOAL | 1;
    cells[goal] = FOR_START | 1;
    let mut queue = vec![start as u32; 200];
    queue[1] = goal as u32;

    let is_reversible = moves
        .iter()
        .all(|&a| moves.iter().any(|&b| layout.offset(N::shift(a)) == -layout.offset(N::shift(b))));
    let narrow = if cells.len() <= FEW_CELLS {
        FEW_CELLS
    } else if has_costs {
        0
    } else {
        NARROW_FRONT
    };
    let (mut head, mut middle, mut tail, mut end, mut turns) = (0, 1, 2, FOR_START, 0);
    while head < middle {
        let needed = (middle - head) * (moves.len() + 1);
        if tail + needed > queue.len() {
            queue = with_room(queue, head..tail, needed);
            middle -= head;
            tail -= head;
            head = 0;
        }
        let direction = if is_reversible || end == FOR_START { 1 } else { -1 };
        let neighbour =
            |place: usize, step| (place as isize + direction * layout.offset(N::shift(step))) as usize;
        let (front, other_tail) = (head..middle, tail);
        if front.len() <= narrow {
            for at in front {
                let place = queue[at] as usize;
                match dig(&mut cells[place], has_costs) {
                    Dug::Met => return Some(cost_after(turns, has_costs)),
                    Dug::Partly => {
                        queue[tail] = place as u32;
                        tail += 1;
                    }
                    Dug::Through => {
                        for next in moves.iter().map(|&step| neighbour(place, step)) {
                            if cells[next] & end != 0 {
                                cells[next] ^= end;
                                queue[tail] = next as u32;
                                tail += 1;
                            }
                        }
                    }
                }
            }
        } else {
            // The same without branches: each cell is written to the queue, whose tail then moves or not.
            for at in front {
                let place = queue[at] as usize;
                let dug = dig(&mut cells[place], has_costs);
                if dug == Dug::Met {
                    return Some(cost_after(turns, has_costs));
                }
                let (room, mut added) =
                    (&mut queue[tail..][..moves.len() + 1], usize::from(dug == Dug::Partly));
                let mark = if dug == Dug::Through { end } else { 0 };
                room[0] = place as u32;
                for next in moves.iter().map(|&step| neighbour(place, step)) {
                    let cell = cells[next];
                    cells[next] = cell & !mark;
                    room[added] = next as u32;
                    added += usize::from(cell & mark != 0);
                }
                tail += added;
            }
        }
        head = std::mem::replace(&mut middle, other_tail);
        end ^= FOR_BOTH;
        turns += 1;
    }
    None
}

#[derive(PartialEq)]
enum Dug {
    Partly,
    Through,
    Met,
}

/// Where all cells cost 1, the ends have met as soon as both have come to one.
#[inline(always)]
fn dig(cell: &mut u8, has_costs: bool) -> Dug {
    if !has_costs {
        return if *cell & FOR_BOTH == 0 { Dug::Met } else { Dug::Through };
    }
    let left = *cell & DEAREST;
    if left == 0 {
        return Dug::Met;
    }
    *cell -= 1;
    if left == 1 {
        Dug::Through
    } else {
        Dug::Partly
    }
}

/// Two turns go to the start and the goal themselves. Without costs, the last cell needs none.
#[inline(always)]
fn cost_after(turns: usize, has_costs: bool) -> usize {
    if has_costs {
        turns - 2
    } else {
        turns - 1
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
