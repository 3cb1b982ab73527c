//! Counting and finding knight's tours.

use anyhow::{Context, Result};
use search_core::grid::{Cell, Size};
use search_core::io::show_progress;
use search_core::knight::{COUNTABLE, Effort, Order, TourCounter, TourSearch, search_tour};

use super::name_of;
use crate::picture::{Fill, Panel, Picture, Square};

const STEP_BUDGET: u64 = 5_000_000;

pub fn counts(board: Size, start: Cell) -> Result<Picture> {
    let (Size { rows, columns }, mut counter) = (board, TourCounter::default());
    let counts: Option<Vec<u64>> =
        board.cells().map(|cell| counter.count(board, cell, show_progress)).collect();
    let counts =
        counts.with_context(|| format!("the heat map needs {COUNTABLE}, and this is {rows}x{columns}"))?;
    let count = |cell: Cell| counts[board.index_of(cell)];
    let most = counts.iter().copied().max().unwrap_or(0);

    let total: u64 = counts.iter().sum();
    let caption = format!(
        "{rows}x{columns}: {} tours from row {}, column {}; {total} in all",
        count(start),
        start.row,
        start.column
    );
    let panel = Panel::new(caption, board, |cell| {
        let fill = if count(cell) == 0 {
            Fill::Floor
        } else {
            Fill::Shade((count(cell) as f64 / most as f64).sqrt())
        };
        Square::new(fill, ' ').labelled(count(cell))
    });
    let key = "Each square has the number of tours that start on it.";
    Ok(Picture { heading: None, panels: vec![panel], terminal_key: key, vector_key: key })
}

pub fn tour(board: Size, start: Cell, order: Order) -> Picture {
    let TourSearch { path, effort: Effort { made, undone } } = search_tour(board, start, order, STEP_BUDGET);
    let result = match path.len() {
        squares if squares == board.area() => "A tour",
        _ if made < STEP_BUDGET => "There is no tour",
        _ => "Stopped at the step budget, with no tour yet",
    };
    let caption = format!(
        "{result} from square {}. In {}: {made} steps taken, {undone} undone",
        board.index_of(start) + 1,
        name_of(order)
    );
    let mut panel = Panel::new(caption, board, |_| Square::new(Fill::Floor, '.'));
    for (step, &cell) in path.iter().enumerate() {
        panel[cell] = Square::new(Fill::Shade(step as f64 / board.area() as f64), ' ').labelled(step + 1);
    }
    panel.lines.push(path);
    panel.labels_tell_the_line = true;
    let key = "Numbers give the order of the knight's visits.";
    Picture { heading: None, panels: vec![panel], terminal_key: key, vector_key: key }
}
