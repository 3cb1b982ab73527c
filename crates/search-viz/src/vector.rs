//! Draws a picture as SVG. It brings its own background, so it reads the same on any page, and its
//! colours differ in lightness, so it survives greyscale.

use itertools::Itertools;
use search_core::grid::{Cell, Size};
use svg::node::element::{Circle, Group, Path, Polyline, Rectangle, Text};
use svg::{Document, Node};

use crate::picture::{Fill, Panel, Picture};

const INK: &str = "#1b1f24";
const PAPER: &str = "#ffffff";
const LINE: &str = "#c2410c";
const MARGIN: usize = 16;
const FONT: usize = 14;
const NOTE_FONT: usize = 11;
const GROUPS: [&str; 6] = ["#9ccdf5", "#fbd38d", "#a7e3b5", "#f7b9cf", "#cdbdf2", "#e3e0a8"];
/// No letter of the font is much wider than this, on average.
const LETTER: usize = 8;
const TEXT_ROW: usize = 26;
/// Panels share a row up to this width.
const PAGE: usize = 900;

pub fn render(picture: &Picture) -> String {
    let (first, digits) = (&picture.panels[0], picture.longest_label());
    let side = cell_side(first, digits);
    let longest_caption = picture.panels.iter().map(|panel| panel.caption.len()).max().unwrap_or(0);
    let step = (
        (first.size.columns * side).max(longest_caption * LETTER) + MARGIN,
        first.size.rows * side + TEXT_ROW + MARGIN,
    );
    let across = (PAGE / step.0).clamp(1, picture.panels.len());
    let longest_text = picture.heading.as_ref().map_or(0, String::len).max(picture.vector_key.len());
    let width = MARGIN + (across * step.0).max(longest_text * LETTER + MARGIN);
    let top = if picture.heading.is_some() { MARGIN + TEXT_ROW } else { MARGIN };
    let bottom = top + picture.panels.len().div_ceil(across) * step.1;
    let height = bottom + TEXT_ROW;

    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", FONT)
        .set("fill", INK);
    document
        .append(Rectangle::new().set("width", width).set("height", height).set("rx", 8).set("fill", PAPER));
    if let Some(heading) = &picture.heading {
        document.append(Text::new(heading).set("x", MARGIN).set("y", MARGIN + FONT));
    }
    for (at, panel) in picture.panels.iter().enumerate() {
        let (x, y) = (MARGIN + at % across * step.0, top + at / across * step.1);
        document.append(Text::new(&panel.caption).set("x", x).set("y", y + FONT));
        document.append(
            board(panel, side, digits > 0).set("transform", format!("translate({x} {})", y + TEXT_ROW)),
        );
    }
    document.add(Text::new(picture.vector_key).set("x", MARGIN).set("y", bottom + FONT / 2)).to_string()
        + "\n"
}

/// Large enough for the labels, and for a line to pass between them on a small board.
fn cell_side(panel: &Panel, digits: usize) -> usize {
    let cells = panel.size.rows.max(panel.size.columns);
    match digits {
        0 => (PAGE / cells).clamp(8, 32),
        digits => (PAGE / 2 / cells).clamp(34, 56).max(digits * (LETTER + 1) + 2 * LETTER),
    }
}

fn board(panel: &Panel, side: usize, has_labels: bool) -> Group {
    let (mut group, (rows, columns)) =
        (Group::new().set("text-anchor", "middle"), (panel.size.rows, panel.size.columns));
    let corner = |cell: Cell| (cell.column as usize * side, cell.row as usize * side);
    let middle = |cell: Cell| (corner(cell).0 + side / 2, corner(cell).1 + side / 2);

    let by_colour = panel
        .size
        .cells()
        .filter(|&cell| panel[cell].fill != Fill::Floor)
        .into_group_map_by(|&cell| colour(panel[cell].fill));
    for (colour, cells) in by_colour.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
        let outlines =
            cells.into_iter().map(corner).map(|(x, y)| format!("M{x} {y}h{side}v{side}h-{side}z")).join("");
        group.append(Path::new().set("d", outlines).set("fill", colour));
    }
    let rules = (0..=rows).map(|row| format!("M0 {}h{}", row * side, columns * side));
    let rules =
        rules.chain((0..=columns).map(|column| format!("M{} 0v{}", column * side, rows * side))).join("");
    group
        .append(Path::new().set("d", rules).set("stroke", "#8c959f").set("stroke-width", side as f64 / 48.0));

    let borders = borders(panel, side);
    if !borders.is_empty() {
        group
            .append(Path::new().set("d", borders).set("stroke", INK).set("stroke-width", side as f64 / 16.0));
    }
    for line in panel.lines.iter().filter(|line| line.len() > 1) {
        let points = line.iter().map(|&cell| middle(cell)).map(|(x, y)| format!("{x},{y}")).join(" ");
        let line = Polyline::new().set("points", points).set("fill", "none").set("stroke-linejoin", "round");
        group.append(line.set("stroke", LINE).set("stroke-width", if has_labels { 2 } else { 3 }));
    }
    for cell in panel.size.cells() {
        let (square, (x, y)) = (&panel[cell], middle(cell));
        let disc = |radius: usize, fill: String| {
            Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill)
        };
        let text = |content: String| Text::new(content).set("x", x).set("y", y + FONT / 3 + 1);
        if let Some(mark) = square.mark {
            group.append(
                disc(if side > 20 { 12 } else { 9 }, PAPER.into()).set("stroke", LINE).set("stroke-width", 2),
            );
            group.append(text(mark.into()).set("font-weight", "bold"));
        } else if let Some(label) = &square.label {
            if let Some(line) = panel.lines.iter().find(|line| line.contains(&cell)) {
                let disc = disc(4 + label.len().max(2) * LETTER / 2, colour(square.fill));
                // A route that only passes through a layer has no line there.
                group.append(if line.len() == 1 {
                    disc.set("stroke", LINE).set("stroke-width", 2)
                } else {
                    disc
                });
            }
            group.append(text(label.clone()));
        }
        if let Some(note) = &square.note {
            let (size, note) = (if has_labels { NOTE_FONT } else { side.min(FONT) }, Text::new(note));
            let note = if has_labels {
                note.set("x", corner(cell).0 + 2).set("y", corner(cell).1 + size).set("text-anchor", "start")
            } else {
                note.set("x", x).set("y", y + size / 3)
            };
            group.append(note.set("font-size", size).set("font-weight", "bold"));
        }
    }
    group
}

/// The edges at which a component ends, as a path.
fn borders(panel: &Panel, side: usize) -> String {
    let group = |cell: Cell| {
        Some(cell)
            .filter(|&cell| panel.size.contains(cell))
            .map(|cell| panel[cell].fill)
            .filter(|fill| matches!(fill, Fill::Group(_)))
    };
    let mut path = String::new();
    for cell in Size::new(panel.size.rows + 1, panel.size.columns + 1).cells() {
        for (step, direction) in [((-1, 0), 'h'), ((0, -1), 'v')] {
            if group(cell) != group(cell + step) {
                path += &format!(
                    "M{} {}{direction}{side}",
                    cell.column as usize * side,
                    cell.row as usize * side
                );
            }
        }
    }
    path
}

fn colour(fill: Fill) -> String {
    match fill {
        Fill::Wall => "#3d444d".to_owned(),
        Fill::Floor => PAPER.to_owned(),
        Fill::Outside => "#d8dee4".to_owned(),
        Fill::Group(number) => GROUPS[number as usize % GROUPS.len()].to_owned(),
        Fill::Shade(depth) => {
            let mix = |pale: f64, deep: f64| (pale + (deep - pale) * (depth * 32.0).round() / 32.0) as u8;
            format!("#{:02x}{:02x}{:02x}", mix(214.0, 66.0), mix(236.0, 153.0), mix(255.0, 232.0))
        }
    }
}
