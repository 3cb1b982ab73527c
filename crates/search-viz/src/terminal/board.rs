//! A board in characters. Each cell of the route has an arrow, which points to the next.

use std::collections::HashMap;

use anstyle::{Ansi256Color, Style};
use itertools::Itertools;

use super::{WAY, side_by_side};
use crate::picture::{Board, Fill, Moves, Square};
use crate::trace::Place;

/// Up to this many columns, a cell is two characters wide, which makes it about square.
const WIDE_COLUMNS: usize = 50;
/// Black text reads well on all of these, from pale to deep blue.
const SHADES: [u8; 5] = [195, 159, 117, 75, 33];
const GROUPS: [u8; 6] = [117, 222, 157, 218, 183, 187];
/// By the rows and the columns that a step crosses, plus one.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '•', '→'], ['↙', '↓', '↘']];

pub fn render(board: &Board) -> String {
    let arrows = arrows(board);
    let width = board.squares.iter().map(|square| content(square).chars().count()).max().unwrap_or(0);
    let [_, rows, columns] = board.extent.sides;
    let cell = |(place, square): (Place, &Square)| {
        let arrow = arrows.get(&place).copied();
        let text = if !board.is_numbered {
            format!("{}{}", glyph(square, arrow), if columns <= WIDE_COLUMNS { " " } else { "" })
        } else if square.fill == Fill::Wall && square.mark.is_none() {
            format!(" {} ", square.glyph.to_string().repeat(width))
        } else {
            format!(" {:>width$}{}", content(square), arrow.unwrap_or(' '))
        };
        (style(square, arrow.is_some()), text)
    };
    let cells = board.extent.places().zip(&board.squares).map(cell).collect_vec();
    let row = |cells: &[(Style, String)]| {
        let runs = cells.chunk_by(|a, b| a.0 == b.0);
        runs.map(|run| format!("{0}{1}{0:#}", run[0].0, run.iter().map(|cell| &cell.1).format(""))).join("")
    };
    let lines = cells.chunks(columns).map(row).collect_vec();
    if !board.has_layers() {
        return lines.join("\n") + "\n";
    }
    let layers = lines.chunks(rows).zip(board.extent.first[0]..);
    side_by_side(&layers.map(|(rows, layer)| [&[format!("Layer {layer}")], rows].concat()).collect_vec())
}

/// What a square says where there is room for its number.
fn content(square: &Square) -> String {
    match (square.mark, &square.note, square.number) {
        (Some(mark), Some(note), _) => format!("{note}:{mark}"),
        (Some(mark), ..) => mark.into(),
        (None, Some(note), Some(number)) => format!("{note}:{number}"),
        (None, Some(note), None) if note.contains(char::is_numeric) && square.glyph != ' ' => {
            format!("{note}:.")
        }
        (None, Some(note), None) => note.clone(),
        (None, None, Some(number)) => number.to_string(),
        (None, None, None) => square.glyph.into(),
    }
}

/// What it says in one character. A digit of the input would pass for a distance.
fn glyph(square: &Square, arrow: Option<char>) -> char {
    let letter = square.note.as_ref().and_then(|note| note.chars().next());
    let letter = letter.filter(|letter| {
        square.glyph == ' ' || !(letter.is_numeric() || matches!(square.fill, Fill::Group(_)))
    });
    square.mark.or(arrow).or(letter).unwrap_or(square.glyph)
}

fn style(square: &Square, is_on_the_route: bool) -> Style {
    let on = |colour: u8| Ansi256Color(16).on(Ansi256Color(colour));
    match square.fill {
        _ if square.mark.is_some() => Style::new().bold().invert(),
        Fill::Shade(depth) if is_on_the_route => on(SHADES[(depth * 4.0).round() as usize]).bold(),
        Fill::Shade(depth) => on(SHADES[(depth * 4.0).round() as usize]),
        Fill::Group(number) => on(GROUPS[number as usize % GROUPS.len()]),
        _ if is_on_the_route => WAY,
        Fill::Floor | Fill::Outside => Style::new().dimmed(),
        Fill::Wall => Style::new(),
    }
}

fn arrows(board: &Board) -> HashMap<Place, char> {
    let mut arrows = HashMap::new();
    if board.moves == Moves::Tour {
        return arrows;
    }
    for (&from, &to) in board.route.iter().tuple_windows() {
        let mut put = |place, arrow| {
            arrows
                .entry(place)
                .and_modify(|old| *old = if *old == arrow { arrow } else { '+' })
                .or_insert(arrow);
        };
        if board.is_a_jump(from, to) {
            put(from, '⇒');
            continue;
        }
        let (down, right) = ((to[1] - from[1]).signum(), (to[2] - from[2]).signum());
        let cells = itertools::iterate(from, |&[layer, row, column]| [layer, row + down, column + right]);
        for place in cells.take_while(|&place| place != to) {
            put(place, ARROWS[(down + 1) as usize][(right + 1) as usize]);
        }
    }
    if let Some(&last) =
        board.route.last().filter(|&&last| board.square(last).is_some_and(|it| it.mark.is_none()))
    {
        arrows.entry(last).or_insert('•');
    }
    arrows
}
