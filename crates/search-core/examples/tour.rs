//! Prints a knight's tour of any board as one line, with squares numbered from 1 row by row, or
//! `none`.
//!
//! ```text
//! cargo run --release -p search-core --example tour -- ROWS COLUMNS ROW COLUMN
//! ```

use std::io::{stdout, ErrorKind, Write};

use search_core::grid::{Cell, Size};
use search_core::io::{Print, Spaced};
use search_core::knight::find_tour;

const USAGE: &str = "expected ROWS COLUMNS ROW COLUMN: whole numbers, with the start counted from 0";

fn main() {
    if let Err(error) = print_tour() {
        eprintln!("error: {}", error);
        std::process::exit(1);
    }
}

fn print_tour() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Option<Vec<u32>> =
        std::env::args_os().skip(1).map(|word| word.to_str()?.parse().ok()).collect();
    let (board, start) = match numbers.ok_or(USAGE)?[..] {
        [rows, columns, row, column] => {
            (Size::new(rows as usize, columns as usize), Cell::new(row as isize, column as isize))
        }
        _ => return Err(USAGE.into()),
    };
    let line = match find_tour(board, start)? {
        Some(tour) => (Spaced(tour.iter().map(|&square| board.index_of(square) + 1)), "\n").to_bytes(),
        None => "none\n".to_bytes(),
    };
    match stdout().write_all(&line) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
