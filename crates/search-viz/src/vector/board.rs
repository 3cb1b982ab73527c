//! A board as SVG, with its layers side by side.

use std::collections::HashSet;

use itertools::Itertools;
use svg::Node;
use svg::node::element::{Circle, Path, Text};

use super::{Block, FONT, INK, LETTER, LINE, MARGIN, OTHER_WAY, PAGE, PAPER};
use crate::picture::{Board, Extent, Fill, Moves, Square};
use crate::trace::Place;

const NOTE_FONT: usize = 11;
const GROUPS: [&str; 6] = ["#9ccdf5", "#fbd38d", "#a7e3b5", "#f7b9cf", "#cdbdf2", "#e3e0a8"];
/// The arrowheads of a route are at least so far apart.
const BETWEEN_ARROWS: usize = 24;

type Point = (f64, f64);

pub fn colour(fill: Fill) -> String {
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

pub fn render(board: &Board) -> Block {
    let layout = Layout::new(board);
    let [layers, rows, columns] = board.extent.sides;
    let last = layout.corner(board.extent.last());
    let width = layout.across.min(layers) * (columns * layout.side + MARGIN) - MARGIN;
    let mut block = Block::new(width, last.1 + layout.side);
    let places = || board.extent.places().zip(&board.squares);

    let filled = places().filter(|(_, square)| square.fill != Fill::Floor);
    let by_colour =
        filled.map(|(place, square)| (colour(square.fill), layout.corner(place))).into_group_map();
    let side = layout.side;
    for (colour, corners) in by_colour.into_iter().sorted() {
        let outlines = corners.into_iter().map(|(x, y)| format!("M{x} {y}h{side}v{side}h-{side}z")).join("");
        block.group.append(Path::new().set("d", outlines).set("fill", colour));
    }
    for layer in board.extent.first[0]..=board.extent.last()[0] {
        let (x, y) = layout.corner([layer, board.extent.first[1], board.extent.first[2]]);
        let level = (0..=rows).map(|row| format!("M{x} {}h{}", y + row * side, columns * side));
        let upright = (0..=columns).map(|column| format!("M{} {y}v{}", x + column * side, rows * side));
        block.group.append(stroke(level.chain(upright).join(""), "#8c959f", side as f64 / 48.0));
        if board.has_layers() {
            block.group.append(Text::new(format!("Layer {layer}")).set("x", x).set("y", y - 6));
        }
    }
    block.group.append(stroke(borders(board, &layout), INK, side as f64 / 16.0));
    draw_route(board, &layout, &mut block);
    let on_the_route: HashSet<Place> = board.route.iter().copied().collect();
    for (place, square) in places() {
        draw_texts(board, square, on_the_route.contains(&place), layout.corner(place), side, &mut block);
    }
    block
}

fn stroke(path: String, colour: &str, width: f64) -> Path {
    let path = Path::new().set("d", path).set("fill", "none");
    path.set("stroke", colour).set("stroke-width", format!("{width:.2}"))
}

struct Layout {
    extent: Extent,
    side: usize,
    /// How many layers stand in a row.
    across: usize,
}

impl Layout {
    /// A cell is large enough for its number, and for an arrow to pass between two numbers.
    fn new(board: &Board) -> Layout {
        let [_, rows, columns] = board.extent.sides;
        let largest = board.squares.iter().filter_map(|square| square.number).max().unwrap_or(0);
        let side = if board.is_numbered {
            (PAGE / 2 / rows.max(columns))
                .clamp(38, 56)
                .max(largest.to_string().len() * (LETTER + 1) + 2 * LETTER)
        } else {
            (PAGE / rows.max(columns)).clamp(8, 32)
        };
        Layout { extent: board.extent, side, across: (PAGE / (columns * side + MARGIN)).max(1) }
    }

    fn corner(&self, place: Place) -> (usize, usize) {
        let [layer, row, column] = self.extent.offsets(place).expect("the board holds every cell");
        let [layers, rows, columns] = self.extent.sides;
        let title = if layers > 1 { FONT + 6 } else { 0 };
        let (width, height) = (columns * self.side + MARGIN, title + rows * self.side + MARGIN);
        (
            layer % self.across * width + column * self.side,
            layer / self.across * height + title + row * self.side,
        )
    }

    fn middle(&self, place: Place) -> Point {
        let (x, y) = self.corner(place);
        ((x + self.side / 2) as f64, (y + self.side / 2) as f64)
    }
}

/// A jump is a dashed bow, which bends inwards. A step that the route also takes backwards keeps to its right.
fn draw_route(board: &Board, layout: &Layout, block: &mut Block) {
    let moves = board.route.iter().copied().tuple_windows().filter(|(from, to)| from != to).collect_vec();
    let all: HashSet<(Place, Place)> = moves.iter().copied().collect();
    let (side, width) = (layout.side as f64, if layout.side < 16 { 1.5 } else { 2.0 });
    let (mut steps, mut jumps, mut heads) = (String::new(), String::new(), String::new());
    for (at, &(from, to)) in moves.iter().enumerate() {
        let (start, end) = (layout.middle(from), layout.middle(to));
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        let ahead = ((end.0 - start.0) / length, (end.1 - start.1) / length);
        // The point that lies so far along the move, and so far to its right.
        let point = |along: f64, right: f64| {
            format!(
                "{:.1} {:.1}",
                start.0 + ahead.0 * along - ahead.1 * right,
                start.1 + ahead.1 * along + ahead.0 * right
            )
        };
        let is_a_jump = board.is_a_jump(from, to);
        let mut aside = if all.contains(&(to, from)) { side / 8.0 } else { 0.0 };
        if is_a_jump {
            let to_the_centre = (block.height as f64 / 2.0 - start.1) * ahead.0
                - (block.width as f64 / 2.0 - start.0) * ahead.1;
            aside = (length / 10.0).min(side).min(block.height as f64 / 2.0).copysign(to_the_centre);
            jumps +=
                &format!("M{}Q{} {}", point(0.0, 0.0), point(length / 2.0, 2.0 * aside), point(length, 0.0));
        } else {
            steps += &format!("M{}L{}", point(0.0, aside), point(length, aside));
        }
        if board.moves != Moves::Tour
            && (length > 1.5 * side || at % BETWEEN_ARROWS.div_ceil(layout.side) == 0)
        {
            let (middle, size) = (length / 2.0, (side / 2.0).min(4.5));
            let [tip, left, right] =
                [(size, 0.0), (-size, -size), (-size, size)].map(|(on, off)| point(middle + on, aside + off));
            heads += &format!("M{tip}L{left}L{right}z");
        }
    }
    let ink = ink_of_the_route(board);
    block.group.append(stroke(steps, ink, width).set("stroke-linecap", "round"));
    block.group.append(stroke(jumps, ink, width).set("stroke-dasharray", "5 4"));
    block.group.append(Path::new().set("d", heads).set("fill", ink));
}

fn ink_of_the_route(board: &Board) -> &'static str {
    if board.is_the_answer { LINE } else { OTHER_WAY }
}

fn draw_texts(
    board: &Board,
    square: &Square,
    is_on_the_route: bool,
    (left, top): (usize, usize),
    side: usize,
    block: &mut Block,
) {
    let (x, y) = (left + side / 2, top + side / 2);
    let disc = |radius: usize, fill: &str| {
        Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill)
    };
    let text = |content: String, size: usize| {
        Text::new(content).set("x", x).set("y", y + size / 3 + 1).set("text-anchor", "middle")
    };
    if let Some(mark) = square.mark {
        block
            .group
            .append(disc(if side > 20 { 11 } else { 9 }, PAPER).set("stroke", INK).set("stroke-width", 2));
        block.group.append(text(mark.into(), FONT).set("font-weight", "bold"));
    } else if let Some(number) = square.number.filter(|_| board.is_numbered).map(|number| number.to_string())
    {
        if is_on_the_route {
            // A ring tells the cells that a route lands on from those that it jumps over.
            let ring = if board.has_a_jump() { ink_of_the_route(board) } else { "none" };
            let disc = disc(3 + number.len().max(2) * LETTER / 2, &colour(square.fill));
            block.group.append(disc.set("stroke", ring));
        }
        block.group.append(text(number, FONT));
    }
    match &square.note {
        Some(note) if board.is_numbered && (square.number.is_some() || square.mark.is_some()) => {
            let note = Text::new(note).set("x", left + 2).set("y", top + NOTE_FONT);
            block.group.append(note.set("font-size", NOTE_FONT).set("font-weight", "bold"));
        }
        Some(note) => {
            let size = (side * 3 / 2 / note.chars().count().max(1)).min(side).min(FONT);
            block.group.append(text(note.clone(), size).set("font-size", size).set("font-weight", "bold"));
        }
        None => {}
    }
}

/// The edges at which a component ends, as a path.
fn borders(board: &Board, layout: &Layout) -> String {
    let (mut path, side) = (String::new(), layout.side);
    for (place @ [layer, row, column], square) in board.extent.places().zip(&board.squares) {
        if let Fill::Group(_) = square.fill {
            let (x, y) = layout.corner(place);
            let edges =
                [(-1, 0, x, y, 'h'), (1, 0, x, y + side, 'h'), (0, -1, x, y, 'v'), (0, 1, x + side, y, 'v')];
            for (down, right, x, y, direction) in edges {
                if board
                    .square([layer, row + down, column + right])
                    .is_none_or(|other| other.fill != square.fill)
                {
                    path += &format!("M{x} {y}{direction}{side}");
                }
            }
        }
    }
    path
}
