//! Solutions as students write them, each with faults that can be switched on: `planted PROBLEM FAULT`.

mod colourings;
mod links;
mod mazes;
mod tour;

use std::str::Lines;

/// The input that is left.
pub struct Input<'a>(Lines<'a>);

impl Input<'_> {
    fn numbers(&mut self) -> Vec<usize> {
        self.line().split(' ').map(|word| word.parse().unwrap_or(0)).collect()
    }

    fn line(&mut self) -> &str {
        self.0.next().unwrap()
    }

    /// Rows inside a border of `edge`, so that they count from 1.
    fn grid(&mut self, rows: usize, edge: &str) -> Vec<Vec<u8>> {
        let mut grid: Vec<Vec<u8>> =
            (0..rows).map(|_| format!("{edge}{}{edge}", self.line()).into()).collect();
        let border = edge.repeat(grid[0].len()).into_bytes();
        grid.insert(0, border.clone());
        grid.push(border);
        grid
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let solve = match arguments[1].as_str() {
        "channels131" => colourings::channels,
        "coprime7834" => colourings::coprime,
        "rescue4980" => mazes::rescue,
        "chakra6044" => mazes::chakra,
        "gems7221" => mazes::gems,
        "monk8436" => mazes::monk,
        "game1804" => links::game,
        _ => tour::tour,
    };
    solve(&mut Input(text.lines()), &arguments[2]);
}
