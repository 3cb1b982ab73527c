//! Draws a picture in characters. Colour only repeats what they already say.

use std::collections::HashMap;

use anstyle::{Ansi256Color, AnsiColor, Style};
use itertools::Itertools;
use search_core::grid::Cell;

use crate::picture::{Fill, Panel, Picture};

/// Up to this many columns, a cell is two characters wide, which makes it about square.
const WIDE_COLUMNS: usize = 50;
/// Black text reads well on all of these, from pale to deep blue.
const SHADES: [u8; 5] = [195, 159, 117, 75, 33];
/// Indexed by the sides that a line leaves a cell by: up 1, down 2, left 4, right 8.
const LINES: [char; 16] = [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
const RIGHT: usize = 8;

pub fn render(picture: &Picture) -> String {
    format!("{}\n{}\n", picture.panels.iter().map(panel).join("\n"), picture.terminal_key)
}

fn panel(panel: &Panel) -> String {
    let (line, digits) = (sides_of_line(&panel.line), panel.longest_label());
    let text = |cell: Cell| {
        let (square, sides) = (&panel[cell], line.get(&cell).copied());
        if digits > 0 {
            let wall = (square.fill == Fill::Wall).then(|| square.glyph.to_string().repeat(digits));
            let content = square
                .mark
                .map(String::from)
                .or(square.label.clone())
                .or(wall)
                .unwrap_or(square.glyph.into());
            return if sides.is_some() {
                format!("[{content:>digits$}]")
            } else {
                format!(" {content:>digits$} ")
            };
        }
        let glyph = square.mark.or(sides.map(|sides| LINES[sides])).unwrap_or(square.glyph);
        let filler = if sides.is_some_and(|sides| sides & RIGHT != 0) { "━" } else { " " };
        format!("{glyph}{}", if panel.size.columns <= WIDE_COLUMNS { filler } else { "" })
    };
    let style = |cell: Cell| match panel[cell].fill {
        _ if panel[cell].mark.is_some() => Style::new().bold().invert(),
        Fill::Shade(depth) => {
            let shade = Ansi256Color(16).on(Ansi256Color(SHADES[(depth * 4.0).round() as usize]));
            if line.contains_key(&cell) { shade.bold() } else { shade }
        }
        _ if line.contains_key(&cell) => AnsiColor::Red.on_default().bold(),
        Fill::Floor | Fill::Outside => Style::new().dimmed(),
        Fill::Wall => Style::new(),
    };
    let rows = panel.size.cells().chunks(panel.size.columns);
    let rows = rows.into_iter().map(|row| {
        let runs = row.chunk_by(|&cell| style(cell));
        runs.into_iter()
            .map(|(style, cells)| format!("{style}{}{style:#}", cells.map(text).join("")))
            .join("")
            + "\n"
    });
    format!("{}\n{}", panel.caption, rows.format(""))
}

/// The cells on a line's level and upright stretches, each with the sides that it leaves by.
fn sides_of_line(corners: &[Cell]) -> HashMap<Cell, usize> {
    let mut sides = HashMap::new();
    for (&from, &to) in corners.iter().tuple_windows() {
        let step = ((to.row - from.row).signum(), (to.column - from.column).signum());
        let (out, back) = match step {
            (-1, 0) => (1, 2),
            (1, 0) => (2, 1),
            (0, -1) => (4, RIGHT),
            (0, 1) => (RIGHT, 4),
            _ => continue,
        };
        for cell in itertools::iterate(from, |cell| cell.moved(step)).take(from.distance(to)) {
            *sides.entry(cell).or_default() |= out;
            *sides.entry(cell.moved(step)).or_default() |= back;
        }
    }
    sides
}
