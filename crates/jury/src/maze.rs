//! OpenJudge 1792: is there a way from A to B?

use anyhow::Result;
use rand::Rng;

use crate::Random;
use crate::case::{Case, Framing, repeat, scaled};
use crate::floor::{Floor, Place};
use crate::reader::Reader;
use crate::shapes::Shape;

#[derive(Clone)]
pub struct Maze {
    floor: Floor,
    /// A negative coordinate is held as one just past the other side.
    ends: [Place; 2],
}

impl Maze {
    fn of_shape(random: &mut Random, shape: Shape, side: usize) -> Maze {
        let floor = shape.floor(random, side, side);
        Maze { ends: [floor.pick(random, true), floor.pick(random, true)], floor }
    }

    fn is_inside(&self) -> bool {
        self.ends.iter().all(|&(row, column)| row.max(column) < self.floor.rows)
    }
}

impl Case for Maze {
    const FRAMING: Framing = Framing::CountFirst;

    fn read(reader: &mut Reader) -> Result<Maze> {
        let [side] = reader.numbers()?;
        let floor = reader.floor(side, side, b'#')?;
        let [a, b, c, d] = reader.numbers::<i64, 4>()?.map(|at| usize::try_from(at).unwrap_or(side));
        Ok(Maze { floor, ends: [(a, b), (c, d)] })
    }

    fn write(&self) -> String {
        let [(a, b), (c, d)] = self.ends;
        format!("{}\n{}{a} {b} {c} {d}\n", self.floor.rows, self.floor.draw('.', '#'))
    }

    fn answer(&self, _: usize) -> String {
        let connected = self.is_inside() && self.floor.region(self.ends[0]).contains(&self.ends[1]);
        if connected { "YES\n" } else { "NO\n" }.to_owned()
    }

    fn random(random: &mut Random, size: usize) -> Maze {
        let (shape, side) = (Shape::any(random), scaled(random, size, 100));
        let mut maze = Maze::of_shape(random, shape, side);
        match random.random_range(0..12) {
            end @ 0..2 => maze.ends[end] = maze.floor.pick(random, false),
            2 => maze.ends = [maze.floor.pick(random, false); 2],
            _ => {}
        }
        maze
    }

    fn simpler(&self) -> Vec<Maze> {
        let floors = if self.is_inside() { self.floor.simpler(&self.ends, true) } else { Vec::new() };
        floors.into_iter().map(|(floor, ends)| Maze { floor, ends: [ends[0], ends[1]] }).collect()
    }

    fn workloads(random: &mut Random) -> Vec<(&'static str, Vec<Maze>)> {
        let mut mazes = |count, shape, side| repeat(count, || Maze::of_shape(random, shape, side));
        vec![
            ("judge: 10 mazes", mazes(10, Shape::Scattered(0.3), 100)),
            ("1,000 scattered", mazes(1000, Shape::Scattered(0.3), 100)),
            ("1,000 labyrinths", mazes(1000, Shape::Labyrinth, 100)),
            ("1,000 switchbacks", mazes(1000, Shape::Switchback, 100)),
            ("1,000 staircases", mazes(1000, Shape::Staircase, 100)),
        ]
    }
}
