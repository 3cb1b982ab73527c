//! The boards of some states as SVG.

use svg::Node;
use svg::node::element::{Path, Rectangle, Text};

use super::{Block, INK, LINE, MARGIN, PAGE, PAPER, colour};
use crate::picture::Fill;
use crate::position::{EMPTY, Position, Tile, Tone, WALL};

/// The height of a cell, in a board that stands alone and in one of many.
const LARGE: usize = 34;
const SMALL: usize = 22;
const SMALLEST: usize = 10;
const KEY: &str = "Guesses are pink, and forced cells are blue.";

pub fn stills(stills: &[(String, Position)]) -> Block {
    let still = |(name, board): &(String, Position)| {
        let cells_across =
            board.widths().into_iter().map(|letters| width(letters, LARGE)).sum::<usize>() / LARGE;
        let side = (PAGE / 2 / cells_across.max(1)).clamp(SMALLEST, LARGE);
        render(board, side).titled(name)
    };
    let key = if stills.iter().any(|(_, board)| board.has_guesses()) { KEY } else { "" };
    Block::column(8, [Block::rows(2 * MARGIN, stills.iter().map(still)), Block::text(key, PAGE)])
}

/// One after another, with arrows between them.
pub fn strip(boards: &[Position]) -> Block {
    let step = |(at, board): (usize, &Position)| {
        let (board, mut step) = (render(board, SMALL), Block::new(0, 0));
        if at > 0 {
            step.group.append(Text::new("→").set("y", board.height / 2 + 5).set("fill", LINE));
        }
        step.put(if at > 0 { MARGIN + 4 } else { 0 }, 0, board);
        step
    };
    Block::rows(8, boards.iter().enumerate().map(step))
}

/// That of a cell with so many letters. Two fit in a square.
fn width(letters: usize, side: usize) -> usize {
    side.max(side * (letters + 1) / 3)
}

fn fill(tile: &Tile) -> String {
    match (tile.text.as_str(), tile.tone) {
        (WALL, _) => return colour(Fill::Wall),
        (EMPTY, _) => PAPER,
        (_, Tone::Plain) => "#eef1f4",
        (_, Tone::Changed) => "#ffe27a",
        (_, Tone::Guessed) => "#f9b3d9",
        (_, Tone::Forced) => "#cfe7ff",
    }
    .to_owned()
}

fn render(board: &Position, side: usize) -> Block {
    let widths: Vec<usize> = board.widths().into_iter().map(|letters| width(letters, side)).collect();
    let mut block = Block::new(widths.iter().sum(), board.rows.len() * side);
    let mut thick_lines = String::new();
    for (row, y) in board.rows.iter().zip((0..).step_by(side)) {
        let mut x = 0;
        for (tile, &width) in row.iter().zip(&widths) {
            let frame = Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", side);
            block.group.append(frame.set("fill", fill(tile)).set("stroke", "#aab2bb"));
            if tile.text != EMPTY && tile.text != WALL {
                block.group.append(Text::new(&tile.text).set("x", x + width / 2).set("y", y + side * 7 / 10));
            }
            if tile.has_line_above {
                thick_lines += &format!("M{x} {y}h{width}");
            }
            if tile.has_line_before {
                thick_lines += &format!("M{x} {y}v{side}");
            }
            x += width;
        }
    }
    block.group.append(Path::new().set("d", thick_lines).set("stroke", INK).set("stroke-width", 2));
    block.group.assign("font-size", side * 11 / 20);
    block.group.assign("text-anchor", "middle");
    block
}
