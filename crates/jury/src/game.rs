//! OpenJudge 1804: the fewest straight segments that link two cards.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::Random;
use crate::case::{Case, Framing, repeat, scaled};
use crate::floor::{DIRECTIONS, Floor, Place};
use crate::reader::Reader;
use crate::shapes::Shape;

/// Breadth-first search in which one step is a whole ray, on the board inside an open ring.
pub fn fewest_segments(board: &Floor, from: Place, to: Place) -> Option<usize> {
    let on_board =
        |(row, column): Place| (1..=board.rows).contains(&row) && (1..=board.columns).contains(&column);
    let floor =
        Floor::from_fn(board.rows + 2, board.columns + 2, |at| !on_board(at) || board[(at.0 - 1, at.1 - 1)]);
    let (from, to) = ((from.0 + 1, from.1 + 1), (to.0 + 1, to.1 + 1));
    let mut unseen = floor.clone();
    let mut todo = VecDeque::from([(from, 0)]);
    while let Some((place, segments)) = todo.pop_front() {
        for way in DIRECTIONS {
            for next in std::iter::successors(floor.step(place, way), |&at| floor.step(at, way)) {
                if next == to {
                    return Some(segments + 1);
                } else if !floor[next] {
                    break;
                } else if std::mem::take(&mut unseen[next]) {
                    todo.push_back((next, segments + 1));
                }
            }
        }
    }
    None
}

#[derive(Clone)]
pub struct Board {
    floor: Floor,
    /// The two cells of each pair, one after the other.
    ends: Vec<Place>,
}

impl Board {
    fn of_shape(random: &mut Random, shape: Shape, rows: usize, columns: usize, pairs: usize) -> Board {
        let floor = shape.floor(random, rows, columns);
        let pairs = repeat(pairs, || [floor.pick(random, false), floor.pick(random, false)]);
        let cards = pairs.into_iter().filter(|&[a, b]| a != b && !floor[a]);
        Board { ends: cards.flatten().collect(), floor }
    }
}

impl Case for Board {
    const FRAMING: Framing = Framing::ClosedBy("0 0");

    fn read(reader: &mut Reader) -> Result<Board> {
        let [columns, rows] = reader.numbers()?;
        let mut board = Board { floor: reader.floor(rows, columns, b'X')?, ends: Vec::new() };
        while !reader.closes_with("0 0 0 0") {
            for (x, y) in reader.numbers::<usize, 4>()?.into_iter().tuples() {
                ensure!((1..=columns).contains(&x) && (1..=rows).contains(&y), "`{x} {y}` is off the board");
                board.ends.push((y - 1, x - 1));
            }
        }
        Ok(board)
    }

    fn write(&self) -> String {
        let cell = |&(row, column): &Place| format!("{} {}", column + 1, row + 1);
        let pairs: String = self.ends.chunks(2).map(|pair| pair.iter().map(cell).join(" ") + "\n").collect();
        format!("{} {}\n{}{pairs}0 0 0 0\n", self.floor.columns, self.floor.rows, self.floor.draw(' ', 'X'))
    }

    fn answer(&self, number: usize) -> String {
        let pairs = self.ends.chunks(2).zip(1..).map(|(ends, pair)| {
            match fewest_segments(&self.floor, ends[0], ends[1]) {
                Some(segments) => format!("Pair {pair}: {segments} segments.\n"),
                None => format!("Pair {pair}: impossible.\n"),
            }
        });
        format!("Board #{number}:\n{}\n", pairs.collect::<String>())
    }

    fn random(random: &mut Random, size: usize) -> Board {
        let (shape, rows, columns) = (Shape::any(random), scaled(random, size, 75), scaled(random, size, 75));
        Board::of_shape(random, shape, rows, columns, 8)
    }

    fn simpler(&self) -> Vec<Board> {
        let with_ends = |ends: Vec<Place>| Board { floor: self.floor.clone(), ends };
        let mut simpler = Vec::new();
        if self.ends.len() > 2 {
            simpler.extend(self.ends.chunks(2).map(|pair| with_ends(pair.to_vec())));
        }
        let cuts = (0..self.ends.len()).step_by(2);
        simpler.extend(cuts.map(|at| with_ends([&self.ends[..at], &self.ends[at + 2..]].concat())));
        simpler.extend(
            self.floor.simpler(&self.ends, false).into_iter().map(|(floor, ends)| Board { floor, ends }),
        );
        simpler
    }

    fn workloads(random: &mut Random) -> Vec<(&'static str, Vec<Board>)> {
        let mut boards =
            |count, shape, pairs| repeat(count, || Board::of_shape(random, shape, 75, 75, pairs));
        vec![
            ("judge: 10 boards", boards(10, Shape::Scattered(0.3), 5)),
            ("3,000 pairs, scattered", boards(30, Shape::Scattered(0.3), 100)),
            ("3,000 pairs, labyrinths", boards(30, Shape::Labyrinth, 100)),
            ("1,000 boards of one pair", boards(1000, Shape::Scattered(0.3), 1)),
        ]
    }
}
