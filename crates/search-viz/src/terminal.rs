//! Draws a picture in characters. Colour only repeats what they already say.

use std::collections::HashMap;

use anstream::adapter::strip_str;
use anstyle::{Ansi256Color, AnsiColor, Style};
use itertools::Itertools;
use search_core::grid::Cell;

use crate::picture::{Fill, Panel, Picture, Square};

/// Up to this many columns, a cell is two characters wide, which makes it about square.
const WIDE_COLUMNS: usize = 50;
/// Black text reads well on all of these, from pale to deep blue.
const SHADES: [u8; 5] = [195, 159, 117, 75, 33];
const GROUPS: [u8; 6] = [117, 222, 157, 218, 183, 187];
/// How wide a row of panels may be, and how far apart they stand.
const PAGE: usize = 120;
const GAP: usize = 3;
/// Indexed by the sides that a line leaves a cell by: up 1, down 2, left 4, right 8.
const LINES: [char; 16] = ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
const RIGHT: usize = 8;

pub fn render(picture: &Picture) -> String {
    let widest = picture.squares().map(|square| content(square).chars().count()).max().unwrap_or(0);
    let digits = if picture.longest_label() > 0 { widest } else { 0 };
    let panels = picture.panels.iter().map(|each| panel(each, digits)).collect_vec();
    let body = match &picture.heading {
        Some(heading) => format!("{heading}\n{}", side_by_side(&panels)),
        None => panels.join("\n"),
    };
    let has_notes = digits > 0 && picture.squares().any(|square| square.note.is_some());
    format!(
        "{body}\n{}{}\n",
        picture.terminal_key,
        if has_notes { " Before a colon is what the input has." } else { "" }
    )
}

/// As many panels in a row as a wide terminal has room for.
fn side_by_side(panels: &[String]) -> String {
    let shown_width = |line: &str| strip_str(line).map(|part| part.chars().count()).sum::<usize>();
    let width = panels.iter().flat_map(|panel| panel.lines()).map(shown_width).max().unwrap_or(0) + GAP;
    let padded = |line: &str| format!("{line}{}", " ".repeat(width - shown_width(line)));
    let row = |panels: &[String]| {
        let lines = panels.iter().map(|panel| panel.lines().map(padded).collect_vec()).collect_vec();
        (0..lines[0].len())
            .map(|at| lines.iter().map(|panel| &panel[at]).join("").trim_end().to_owned() + "\n")
            .join("")
    };
    panels.chunks((PAGE / width).max(1)).map(row).join("\n")
}

/// What a square says where there is room for its label.
fn content(square: &Square) -> String {
    match (square.mark, &square.note, &square.label) {
        (Some(mark), ..) => mark.into(),
        (None, Some(note), Some(label)) => format!("{note}:{label}"),
        (None, Some(note), None) => format!("{note}:{}", square.glyph),
        (None, None, Some(label)) => label.clone(),
        (None, None, None) => square.glyph.into(),
    }
}

/// Cells are so many `digits` wide, or have only their glyphs if that is 0.
fn panel(panel: &Panel, digits: usize) -> String {
    let line = if panel.labels_tell_the_line { HashMap::new() } else { sides_of_lines(&panel.lines) };
    let text = |cell: Cell| {
        let (square, sides) = (&panel[cell], line.get(&cell).copied());
        if digits > 0 {
            let is_bare_wall = square.fill == Fill::Wall && square.mark.is_none();
            let content =
                if is_bare_wall { square.glyph.to_string().repeat(digits) } else { content(square) };
            return if sides.is_some() {
                format!("[{content:>digits$}]")
            } else {
                format!(" {content:>digits$} ")
            };
        }
        let note = square.note.as_ref().and_then(|note| note.chars().next());
        let glyph = square.mark.or(sides.map(|sides| LINES[sides])).or(note).unwrap_or(square.glyph);
        let filler = if sides.is_some_and(|sides| sides & RIGHT != 0) { "━" } else { " " };
        format!("{glyph}{}", if panel.size.columns <= WIDE_COLUMNS { filler } else { "" })
    };
    let style = |cell: Cell| match panel[cell].fill {
        _ if panel[cell].mark.is_some() => Style::new().bold().invert(),
        Fill::Shade(depth) => {
            let shade = Ansi256Color(16).on(Ansi256Color(SHADES[(depth * 4.0).round() as usize]));
            if line.contains_key(&cell) { shade.bold() } else { shade }
        }
        Fill::Group(number) => Ansi256Color(16).on(Ansi256Color(GROUPS[number as usize % GROUPS.len()])),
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

/// The cells on the lines, each with the sides that level and upright stretches leave it by.
fn sides_of_lines(lines: &[Vec<Cell>]) -> HashMap<Cell, usize> {
    let mut sides: HashMap<Cell, usize> = lines.iter().flatten().map(|&corner| (corner, 0)).collect();
    for (&from, &to) in lines.iter().flat_map(|corners| corners.iter().tuple_windows()) {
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
