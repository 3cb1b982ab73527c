//! OpenJudge 8465: how many knight's tours start on a square?

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::Random;
use crate::case::{Case, Framing};
use crate::floor::{Floor, Place};
use crate::reader::Reader;

/// Whether a knight moves between two places.
pub fn is_move(a: Place, b: Place) -> bool {
    a.0.abs_diff(b.0) * a.1.abs_diff(b.1) == 2
}

/// For each square, counted row by row, the squares a knight's move away.
pub(crate) fn neighbours(rows: usize, columns: usize) -> Vec<Vec<usize>> {
    let places = Floor::from_fn(rows, columns, |_| true).places().collect_vec();
    places.iter().map(|&from| places.iter().positions(|&to| is_move(from, to)).collect()).collect()
}

/// Plain backtracking, which visits every path. It is quick up to about 25 squares.
pub fn count_tours(rows: usize, columns: usize, (row, column): Place) -> u64 {
    fn extend(neighbours: &[Vec<usize>], visited: &mut [bool], at: usize, left: usize) -> u64 {
        visited[at] = true;
        let mut tours = u64::from(left == 0);
        for &next in &neighbours[at] {
            if !visited[next] {
                tours += extend(neighbours, visited, next, left - 1);
            }
        }
        visited[at] = false;
        tours
    }
    let squares = rows * columns;
    extend(&neighbours(rows, columns), &mut vec![false; squares], row * columns + column, squares - 1)
}

#[derive(Clone, Copy)]
pub struct Query([usize; 4]);

impl Query {
    fn is_valid(self) -> bool {
        let [rows, columns, row, column] = self.0;
        row < rows && column < columns && rows.max(columns) < 10
    }
}

impl Case for Query {
    const FRAMING: Framing = Framing::CountFirst;

    fn read(reader: &mut Reader) -> Result<Query> {
        let query = Query(reader.numbers()?);
        ensure!(query.is_valid(), "`{}` is no square of a board up to 9x9", query.write().trim());
        Ok(query)
    }

    fn write(&self) -> String {
        self.0.iter().join(" ") + "\n"
    }

    fn answer(&self, _: usize) -> String {
        let [rows, columns, row, column] = self.0;
        format!("{}\n", count_tours(rows, columns, (row, column)))
    }

    /// Stops at 27 squares, where the textbook's solver still answers at once.
    fn random(random: &mut Random, size: usize) -> Query {
        let boards = iproduct!(1..10, 1..10).filter(|(rows, columns)| rows * columns <= 12 + size * 15 / 100);
        let weighted = boards.flat_map(|board| vec![board; if board.0.min(board.1) < 3 { 1 } else { 4 }]);
        let (rows, columns) = weighted.collect_vec().choose(random).copied().unwrap_or((1, 1));
        Query([rows, columns, random.random_range(0..rows), random.random_range(0..columns)])
    }

    fn simpler(&self) -> Vec<Query> {
        let lowered =
            (0..4).map(|at| Query(std::array::from_fn(|i| self.0[i].wrapping_sub((i == at).into()))));
        lowered.filter(|query| query.is_valid()).collect()
    }

    fn workloads(random: &mut Random) -> Vec<(&'static str, Vec<Query>)> {
        let every_start = iproduct!(0..5, 0..5).map(|(row, column)| Query([5, 5, row, column]));
        vec![
            ("judge: 10 small boards", (0..10).map(|_| Query::random(random, 100)).collect()),
            ("5x5, every start", every_start.collect()),
            ("5x6, a corner", vec![Query([5, 6, 0, 0])]),
        ]
    }
}
