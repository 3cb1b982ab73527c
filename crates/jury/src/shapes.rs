//! Floors, named for the kind of search that they are hard on.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::Random;
use crate::floor::{DIRECTIONS, Floor};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Each cell is a wall with this chance. Near 0.4, regions of every size appear.
    Scattered(f64),
    /// Narrow passages with many bends and dead ends.
    Labyrinth,
    /// One long straight corridor that doubles back: the deepest recursion.
    Switchback,
    /// Diagonal corridors that bend at every cell.
    Staircase,
}

impl Shape {
    pub fn any(random: &mut Random) -> Shape {
        match random.random_range(0..8) {
            0 => Shape::Labyrinth,
            1 => Shape::Switchback,
            2 => Shape::Staircase,
            _ => Shape::Scattered(random.random_range(0.0..0.7)),
        }
    }

    /// A floor of this shape, in any of its orientations.
    pub fn floor(self, random: &mut Random, rows: usize, columns: usize) -> Floor {
        let symmetry = random.random_range(0..8);
        let (rows, columns) = if symmetry < 4 { (rows, columns) } else { (columns, rows) };
        let floor = match self {
            Shape::Scattered(walls) => Floor::from_fn(rows, columns, |_| !random.random_bool(walls)),
            Shape::Labyrinth => labyrinth(random, rows, columns),
            Shape::Switchback => Floor::from_fn(rows, columns, |(row, column)| {
                row % 2 == 0 || column == if row % 4 == 1 { columns - 1 } else { 0 }
            }),
            Shape::Staircase => Floor::from_fn(rows, columns, |(row, column)| {
                let at_an_end = if (row + column) % 2 == 0 {
                    row == 0 || column == columns - 1
                } else {
                    column == 0 || row == rows - 1
                };
                (row + column) % 3 != 0 || at_an_end
            }),
        };
        floor.turned(symmetry, &[]).0
    }
}

/// Digs from room to room at random, where rooms are the cells with even coordinates.
fn labyrinth(random: &mut Random, rows: usize, columns: usize) -> Floor {
    let mut floor = Floor::from_fn(rows, columns, |place| place == (0, 0));
    let mut trail = vec![(0, 0)];
    while let Some(&here) = trail.last() {
        let doors = DIRECTIONS.iter().filter_map(|&way| {
            let door = floor.step(here, way)?;
            floor.step(door, way).filter(|&room| !floor[room]).map(|room| (door, room))
        });
        if let Some(&(door, room)) = doors.collect_vec().choose(random) {
            (floor[door], floor[room]) = (true, true);
            trail.push(room);
        } else {
            trail.pop();
        }
    }
    floor
}
