use std::collections::{HashSet, VecDeque};

use super::Input;

type Cell = (isize, isize);

const WAYS: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn by_rays(is_free: &dyn Fn(Cell) -> bool, from: Cell, to: Cell, fault: &str) -> Option<usize> {
    let (mut todo, mut seen) = (VecDeque::from([(from, 0)]), HashSet::new());
    while let Some((cell, segments)) = todo.pop_front() {
        for way in WAYS {
            for next in (1..).map(|steps| (cell.0 + steps * way.0, cell.1 + steps * way.1)) {
                if next == to {
                    return Some(segments + 1);
                } else if is_free(next) && seen.insert(next) {
                    todo.push_back((next, segments + 1));
                } else if !is_free(next) || fault == "rays-stop-at-reached-cells" {
                    break;
                }
            }
        }
    }
    None
}

fn by_directions_that_close_when_queued(
    is_free: &dyn Fn(Cell) -> bool,
    from: Cell,
    to: Cell,
) -> Option<usize> {
    let (mut todo, mut seen) = (VecDeque::from([(from, (0, 0), 0)]), HashSet::new());
    while let Some((cell, heading, segments)) = todo.pop_front() {
        if cell == to {
            return Some(segments);
        }
        for way in WAYS {
            let next = (cell.0 + way.0, cell.1 + way.1);
            match (next == to || is_free(next)) && seen.insert((next, way)) {
                true if way == heading => todo.push_front((next, way, segments)),
                true => todo.push_back((next, way, segments + 1)),
                false => {}
            }
        }
    }
    None
}

pub fn game(input: &mut Input, fault: &str) {
    for board in 1.. {
        let [_, rows @ (1..)] = input.numbers()[..] else { return };
        let grid = input.grid(rows, " ");
        let is_free = |(y, x): Cell| grid.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&b' ');
        println!("Board #{board}:");
        for pair in 1.. {
            let [x1 @ (1..), y1, x2, y2] = input.numbers()[..] else { break };
            let (from, to) = ((y1 as isize, x1 as isize), (y2 as isize, x2 as isize));
            let segments = match fault {
                "directions-close-when-queued" => by_directions_that_close_when_queued(&is_free, from, to),
                _ => by_rays(&is_free, from, to, fault),
            };
            match segments {
                Some(segments) => println!("Pair {pair}: {segments} segments."),
                None => println!("Pair {pair}: impossible."),
            }
        }
        println!();
    }
}
