//! The boards of some states in characters, side by side.

use anstyle::Style;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::side_by_side;
use crate::position::{EMPTY, Position, Tile, Tone};

const KEY: &str = "A guess has a ? after it, and a forced cell a !.\n";

pub fn render(stills: &[(String, Position)]) -> Option<String> {
    let blocks = stills.iter().map(|(name, board)| [vec![name.clone()], lines(board)].concat()).collect_vec();
    let key = if stills.iter().any(|(_, board)| board.has_guesses()) { KEY } else { "" };
    (!blocks.is_empty()).then(|| side_by_side(&blocks) + key)
}

fn lines(board: &Position) -> Vec<String> {
    let widths = board.widths();
    let gap = if board.has_guesses() { " " } else { "" };
    let cell = |(tile, &width): (&Tile, &usize)| {
        let style = if tile.text == EMPTY { Style::new().dimmed() } else { Style::new() };
        let sign = match tile.tone {
            Tone::Guessed => '?',
            Tone::Forced => '!',
            Tone::Plain | Tone::Changed => ' ',
        };
        let (line, padding) =
            (if tile.has_line_before { "| " } else { "" }, " ".repeat(width - tile.text.width()));
        format!("{line}{padding}{style}{}{style:#}{sign}{gap}", tile.text)
    };
    let mut lines = Vec::new();
    for row in &board.rows {
        if row[0].has_line_above {
            lines.push(String::new());
        }
        lines.push(row.iter().zip(&widths).map(cell).join(""));
    }
    lines
}
