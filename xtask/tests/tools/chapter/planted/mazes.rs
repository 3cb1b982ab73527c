use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use super::Input;

type Cell = (usize, usize);

fn all(grid: &[Vec<u8>], mark: u8) -> Vec<Cell> {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| grid[row][column] == mark).collect()
}

/// The cells beside one, with what they hold, but for walls.
fn beside(grid: &[Vec<u8>], (row, column): Cell, wall: u8) -> impl Iterator<Item = (Cell, u8)> {
    let cells = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
    cells.into_iter().map(|cell| (cell, grid[cell.0][cell.1])).filter(move |&(_, tile)| tile != wall)
}

fn print(time: Option<usize>, no_way: &str) {
    println!("{}", time.map_or(no_way.to_owned(), |time| time.to_string()));
}

pub fn rescue(input: &mut Input, fault: &str) {
    for _ in 0..input.numbers()[0] {
        let rows = input.numbers()[0];
        let grid = input.grid(rows, "#");
        let (mut todo, mut seen, mut answer) =
            (VecDeque::from([(0, all(&grid, b'r')[0])]), HashSet::new(), None);
        while let Some((time, cell)) = todo.pop_front() {
            if grid[cell.0][cell.1] == b'a' {
                answer = answer.or(Some(time));
            }
            for (next, tile) in beside(&grid, cell, b'#').filter(|&(next, _)| seen.insert(next)) {
                todo.push_back((time + 1 + usize::from(tile == b'x'), next));
            }
            if fault != "plain-breadth-first" {
                todo.make_contiguous().sort();
            }
        }
        print(answer, "Impossible");
    }
}

pub fn chakra(input: &mut Input, fault: &str) {
    let [rows, _, chakra] = input.numbers()[..] else { panic!() };
    let grid = input.grid(rows, "X");
    let (mut todo, mut seen) = (VecDeque::from([(0, all(&grid, b'@')[0], 0)]), HashSet::new());
    while let Some((time, cell, spent)) = todo.pop_front() {
        if grid[cell.0][cell.1] == b'+' {
            return print(Some(time), "");
        }
        for (next, tile) in beside(&grid, cell, b'X') {
            let spent = spent + usize::from(tile == b'#');
            if spent <= chakra && seen.insert((next, if fault == "one-flag-a-cell" { 0 } else { spent })) {
                todo.push_back((time + 1, next, spent));
            }
        }
    }
    print(None, "-1");
}

pub fn gems(input: &mut Input, fault: &str) {
    for _ in 0..input.numbers()[0] {
        let [rows, _, kinds] = input.numbers()[..] else { panic!() };
        let grid = input.grid(rows, "#");
        let portals = all(&grid, b'$');
        let (mut todo, mut seen, mut answer) =
            (VecDeque::from([(0, all(&grid, b'S')[0], 0u32)]), HashSet::new(), None);
        while let Some((time, cell, gems)) = todo.pop_front() {
            let here = grid[cell.0][cell.1];
            if here == b'E' && gems.count_ones() as usize >= kinds {
                answer = Some(time);
                break;
            } else if here == b'E' && fault == "princess-bars-the-way" {
                continue;
            } else if here == b'$' && fault == "jumps-wait-in-line" {
                todo.extend(
                    portals.iter().filter(|&&exit| seen.insert((exit, gems))).map(|&exit| (time, exit, gems)),
                );
            }
            for (next, tile) in beside(&grid, cell, b'#') {
                let gems = gems | if tile.is_ascii_digit() { 1 << (tile - b'0') } else { 0 };
                let mut ends =
                    if tile == b'$' && fault != "jumps-wait-in-line" { portals.clone() } else { vec![next] };
                if fault == "jumps-are-forced" && ends.len() > 1 {
                    ends.retain(|&end| end != next);
                }
                todo.extend(
                    ends.into_iter().filter(|&end| seen.insert((end, gems))).map(|end| (time + 1, end, gems)),
                );
            }
        }
        print(answer, "oop!");
    }
}

pub fn monk(input: &mut Input, fault: &str) {
    while let [side @ (1..), keys] = input.numbers()[..] {
        let grid = input.grid(side, "#");
        let snakes = all(&grid, b'S');
        let mut todo = BinaryHeap::from([Reverse((0, all(&grid, b'K')[0], 0, 0))]);
        let (mut seen, mut answer) = (HashSet::new(), None);
        while let Some(Reverse((time, cell, held, dead))) = todo.pop() {
            let is_monk = grid[cell.0][cell.1] == b'T';
            if is_monk && held == keys {
                answer = Some(time);
                break;
            }
            let is_new = seen.insert((cell, held, if fault == "dead-snakes-forgotten" { 0 } else { dead }));
            if !is_new || is_monk && fault == "monk-bars-the-way" {
                continue;
            }
            for (next, tile) in beside(&grid, cell, b'#') {
                let snake = snakes.iter().position(|&snake| snake == next).map_or(0, |number| 1 << number);
                let time = time + 1 + usize::from(snake & !dead != 0);
                let held = held + usize::from(usize::from(tile) == usize::from(b'1') + held);
                todo.push(Reverse((
                    time,
                    next,
                    held,
                    if fault == "snakes-never-die" { 0 } else { dead | snake },
                )));
            }
        }
        print(answer, "impossible");
    }
}
