//! OpenJudge 1818: how many tiles can be reached from `@`?

use anyhow::{Context, Result};

use crate::Random;
use crate::case::{Case, Framing, repeat, scaled};
use crate::floor::{Floor, Place};
use crate::reader::Reader;
use crate::shapes::Shape;

#[derive(Clone)]
pub struct Room {
    floor: Floor,
    start: Place,
}

impl Room {
    fn of_shape(random: &mut Random, shape: Shape, rows: usize, columns: usize) -> Room {
        let mut floor = shape.floor(random, rows, columns);
        let start = floor.pick(random, true);
        floor[start] = true;
        Room { floor, start }
    }
}

impl Case for Room {
    const FRAMING: Framing = Framing::ClosedBy("0 0");

    fn read(reader: &mut Reader) -> Result<Room> {
        let [columns, rows] = reader.numbers()?;
        let picture = reader.picture(rows, columns)?;
        let floor = Floor::from_fn(rows, columns, |(row, column)| picture[row][column] != b'#');
        let start = floor.places().find(|&(row, column)| picture[row][column] == b'@');
        Ok(Room { start: start.context("a room has no `@`")?, floor })
    }

    fn write(&self) -> String {
        let Floor { rows, columns, .. } = self.floor;
        let (mut picture, at) = (self.floor.draw('.', '#'), self.start.0 * (columns + 1) + self.start.1);
        picture.replace_range(at..=at, "@");
        format!("{columns} {rows}\n{picture}")
    }

    fn answer(&self, _: usize) -> String {
        format!("{}\n", self.floor.region(self.start).len())
    }

    fn random(random: &mut Random, size: usize) -> Room {
        let (shape, rows, columns) = (Shape::any(random), scaled(random, size, 20), scaled(random, size, 20));
        Room::of_shape(random, shape, rows, columns)
    }

    fn simpler(&self) -> Vec<Room> {
        let floors = self.floor.simpler(&[self.start], false);
        floors.into_iter().map(|(floor, marks)| Room { floor, start: marks[0] }).collect()
    }

    fn workloads(random: &mut Random) -> Vec<(&'static str, Vec<Room>)> {
        let mut rooms = |count, shape| repeat(count, || Room::of_shape(random, shape, 20, 20));
        vec![
            ("judge: 50 rooms", rooms(50, Shape::Scattered(0.3))),
            ("20,000 scattered", rooms(20_000, Shape::Scattered(0.3))),
            ("20,000 labyrinths", rooms(20_000, Shape::Labyrinth)),
            ("20,000 switchbacks", rooms(20_000, Shape::Switchback)),
            ("20,000 staircases", rooms(20_000, Shape::Staircase)),
        ]
    }
}
