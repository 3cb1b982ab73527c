//! Draws a picture as SVG. It brings its own background, so it reads the same on any page, and its
//! colours differ in lightness, so it survives greyscale.

mod board;
mod position;
mod tree;

use itertools::Itertools;
use svg::node::element::{Group, Rectangle, Text};
use svg::{Document, Node};

pub use self::board::colour;
use crate::picture::{Chart, Picture, Scene};
use crate::words::{number, wrapped};

const INK: &str = "#1b1f24";
const FAINT: &str = "#6e7781";
const PAPER: &str = "#ffffff";
/// The way to the answer, and any other way.
const LINE: &str = "#c2410c";
const OTHER_WAY: &str = "#0550ae";
const MARGIN: usize = 16;
const FONT: usize = 14;
/// No letter of the font is much wider than this, on average.
const LETTER: usize = 8;
const TEXT_ROW: usize = 20;
/// Blocks share a row up to this width.
const PAGE: usize = 940;
/// Text is wrapped at this width, or at that of the widest drawing.
const NARROWEST: usize = 528;

/// A part of the picture, with its top left corner at 0, 0.
struct Block {
    group: Group,
    width: usize,
    height: usize,
}

impl Block {
    fn new(width: usize, height: usize) -> Block {
        Block { group: Group::new(), width, height }
    }

    fn put(&mut self, x: usize, y: usize, block: Block) {
        self.width = self.width.max(x + block.width);
        self.height = self.height.max(y + block.height);
        self.group.append(block.group.set("transform", format!("translate({x} {y})")));
    }

    fn column(gap: usize, blocks: impl IntoIterator<Item = Block>) -> Block {
        let mut column = Block::new(0, 0);
        for block in blocks.into_iter().filter(|block| block.height > 0) {
            column.put(0, if column.height == 0 { 0 } else { column.height + gap }, block);
        }
        column
    }

    /// From left to right, and on in a new row when the page is full.
    fn rows(gap: usize, blocks: impl IntoIterator<Item = Block>) -> Block {
        let (mut rows, mut x, mut y) = (Block::new(0, 0), 0, 0);
        for block in blocks {
            if x > 0 && x + block.width > PAGE {
                (x, y) = (0, rows.height + gap);
            }
            let width = block.width;
            rows.put(x, y, block);
            x += width + gap;
        }
        rows
    }

    fn text(text: &str, width: usize) -> Block {
        let lines = if text.is_empty() { Vec::new() } else { wrapped(text, width / LETTER) };
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let mut block = Block::new(longest * LETTER, lines.len() * TEXT_ROW);
        for (row, line) in lines.into_iter().enumerate() {
            block.group.append(Text::new(line).set("y", row * TEXT_ROW + FONT));
        }
        block
    }

    fn titled(self, title: &str) -> Block {
        Block::column(6, [Block::text(title, self.width.max(NARROWEST)), self])
    }
}

pub fn render(picture: &Picture) -> String {
    let has_grids = picture.scenes.iter().any(|scene| scene.board.is_some());
    let scenes = picture.scenes.iter().map(scene);
    let scenes = if has_grids { Block::rows(MARGIN, scenes) } else { Block::column(2, scenes) };
    let parts = picture.tree.iter().map(tree::render).chain(picture.charts.iter().map(chart));
    let tree = Block::rows(2 * MARGIN, parts);
    let width = scenes.width.max(tree.width).clamp(NARROWEST, PAGE);
    let boards = picture.scenes.iter().filter_map(|scene| scene.board.as_ref());
    let key = picture.key(|board| &board.vector_key);
    // Here a jump needs no words.
    let listings =
        boards.filter(|board| !board.route.iter().all_unique()).filter_map(|board| board.listing.as_ref());
    let texts = key.iter().chain(listings).map(|text| Block::text(text, width));
    let head = Block::column(8, [scenes].into_iter().chain(texts).chain([position::stills(&picture.stills)]));
    let way = picture.tree.as_ref().and_then(tree::way);
    let notes = Block::column(2, picture.notes.iter().map(|note| Block::text(note, width)));
    let all = Block::column(MARGIN + 4, [head].into_iter().chain(way).chain([tree, notes]));

    let (width, height) = (all.width + 2 * MARGIN, all.height + 2 * MARGIN);
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", FONT)
        .set("fill", INK)
        .add(Rectangle::new().set("width", width).set("height", height).set("rx", 8).set("fill", PAPER))
        .add(all.group.set("transform", format!("translate({MARGIN} {MARGIN})")));
    document.to_string() + "\n"
}

fn scene(scene: &Scene) -> Block {
    match &scene.board {
        Some(board) => board::render(board).titled(&scene.caption),
        None => Block::text(&scene.caption, PAGE),
    }
}

fn chart(chart: &Chart) -> Block {
    const ROW: usize = 15;
    const LONGEST_BAR: f64 = 200.0;
    let left = chart.bars.iter().map(|bar| bar.0.len()).max().unwrap_or(0) * LETTER + 6;
    let digits = chart.bars.iter().map(|bar| number(bar.1).len()).max().unwrap_or(0);
    let mut block = Block::new(left + LONGEST_BAR as usize + (digits + 1) * LETTER, chart.bars.len() * ROW);
    block.group.assign("font-size", 12);
    for (row, (name, count, share)) in chart.shares().enumerate() {
        let (y, length) = (row * ROW, (share * LONGEST_BAR).ceil() as usize);
        let text = |text: String, x: usize| Text::new(text).set("x", x).set("y", y + 11);
        block.group.append(text(name.to_owned(), left - 6).set("text-anchor", "end").set("fill", FAINT));
        let bar = Rectangle::new().set("x", left).set("y", y + 1).set("width", length).set("height", ROW - 3);
        block.group.append(bar.set("fill", "#6cb2ee"));
        block.group.append(text(number(count), left + length + 5));
    }
    block.titled(&chart.caption)
}
