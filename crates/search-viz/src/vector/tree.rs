//! The top of a tree, which grows from left to right so that its labels have room. One that would be too
//! wide becomes an outline.

use itertools::Itertools;
use svg::Node;
use svg::node::element::{Path, Rectangle, Text};
use unicode_width::UnicodeWidthStr;

use super::{Block, FAINT, INK, LINE, PAGE, PAPER, position};
use crate::picture::{Look, Tree, Twig};

const ROW: usize = 24;
const BOX: usize = 20;
/// For the lines between two levels.
const GAP: usize = 28;
const INDENT: usize = 22;

/// That of text in the tree's font, whose letters are all equally wide.
fn width_of(text: &str) -> usize {
    (29 * text.width()).div_ceil(4)
}

fn box_width(label: &str) -> usize {
    width_of(label) + 10
}

pub fn render(tree: &Tree) -> Block {
    let mut widths = Vec::new();
    measure(&tree.roots, 0, &mut widths);
    let is_an_outline = widths.iter().map(|width| width + GAP).sum::<usize>() > PAGE;
    let mut drawing = Drawing { block: Block::new(0, 0), widths, rows: 0 };
    for root in &tree.roots {
        if is_an_outline {
            drawing.outline(root, 0);
        } else {
            drawing.twig(root, 0, 0);
        }
    }
    let way = (!tree.way_name.is_empty()).then(|| format!("Orange: {}", tree.way_name));
    let key = Block::column(1, tree.signs.iter().chain(&way).map(|sign| Block::text(sign, PAGE)));
    Block::column(8, [in_its_font(drawing.block).titled(&tree.caption), key])
}

/// The marked way, unless the tree shows all of it.
pub fn way(tree: &Tree) -> Option<Block> {
    let title = format!("Each state of {}", tree.way_name);
    if !tree.way_boards.is_empty() {
        return Some(position::strip(&tree.way_boards).titled(&title));
    }
    let steps = tree.way.iter().enumerate().map(|(at, label)| {
        let mut step = Block::new(0, 0);
        if at > 0 {
            step.group.append(Text::new("→").set("y", 14).set("fill", LINE));
        }
        step.put(if at > 0 { 12 } else { 0 }, 0, boxed(label, Look::OnTheWay));
        step
    });
    (!tree.way.is_empty()).then(|| in_its_font(Block::rows(4, steps)).titled(&title))
}

fn in_its_font(block: Block) -> Block {
    Block { group: block.group.set("font-family", "monospace").set("font-size", 12), ..block }
}

/// Finds the width of each level.
fn measure(twigs: &[Twig], level: usize, widths: &mut Vec<usize>) {
    for twig in twigs {
        widths.resize(widths.len().max(level + 1), 0);
        widths[level] = widths[level].max(box_width(&twig.label) + 6 + width_of(&twig.remark));
        measure(&twig.children, level + 1, widths);
    }
}

fn boxed(label: &str, look: Look) -> Block {
    let (fill, edge, ink) = match look {
        Look::OnTheWay => ("#ffe8d6", LINE, INK),
        Look::Plain => ("#e3f1ff", "#6cb2ee", INK),
        Look::Goal => ("#dafbe1", "#1a7f37", INK),
        Look::End => ("#eff1f3", "#c4cad1", FAINT),
        Look::More => (PAPER, PAPER, FAINT),
    };
    let mut block = Block::new(box_width(label), BOX);
    let frame = Rectangle::new().set("width", block.width).set("height", BOX).set("rx", 4);
    block.group.append(frame.set("fill", fill).set("stroke", edge));
    block.group.append(Text::new(label).set("x", 5).set("y", 14).set("fill", ink));
    block
}

struct Drawing {
    block: Block,
    widths: Vec<usize>,
    /// How many are taken.
    rows: usize,
}

impl Drawing {
    /// Draws a twig halfway between its first and its last child, and returns its top.
    fn twig(&mut self, twig: &Twig, level: usize, x: usize) -> usize {
        let next_x = x + self.widths[level] + GAP;
        let tops: Vec<usize> =
            twig.children.iter().map(|child| self.twig(child, level + 1, next_x)).collect();
        let y = match (tops.first(), tops.last()) {
            (Some(first), Some(last)) => (first + last) / 2,
            _ => self.take_row(),
        };
        let end = self.put(twig, x, y);
        let lines = tops
            .iter()
            .map(|top| format!("M{end} {}H{}V{}H{next_x}", y + BOX / 2, next_x - GAP / 2, top + BOX / 2));
        self.join(twig, lines);
        y
    }

    /// Draws a twig in a row of its own, with its children indented below it, and returns its top.
    fn outline(&mut self, twig: &Twig, x: usize) -> usize {
        let y = self.take_row();
        self.put(twig, x, y);
        let tops: Vec<usize> = twig.children.iter().map(|child| self.outline(child, x + INDENT)).collect();
        let lines = tops
            .iter()
            .map(|top| format!("M{} {}V{}H{}", x + INDENT / 2, y + BOX, top + BOX / 2, x + INDENT));
        self.join(twig, lines);
        y
    }

    fn take_row(&mut self) -> usize {
        self.rows += 1;
        (self.rows - 1) * ROW
    }

    /// Draws the label and the remark, and returns where they end.
    fn put(&mut self, twig: &Twig, x: usize, y: usize) -> usize {
        let remark_x = x + box_width(&twig.label) + 4;
        let end = remark_x + width_of(&twig.remark) + 2;
        self.block.put(x, y, boxed(&twig.label, twig.look));
        self.block
            .group
            .append(Text::new(&twig.remark).set("x", remark_x).set("y", y + 14).set("fill", FAINT));
        self.block.width = self.block.width.max(end);
        end
    }

    /// Draws the `lines` to the children, with that of the marked way on top.
    fn join(&mut self, twig: &Twig, lines: impl Iterator<Item = String>) {
        for (is_on_the_way, line) in
            twig.children.iter().map(|child| child.look == Look::OnTheWay).zip(lines).sorted()
        {
            let (colour, width) = if is_on_the_way { (LINE, 2) } else { ("#aab2bb", 1) };
            let line = Path::new().set("d", line).set("fill", "none");
            self.block.group.append(line.set("stroke", colour).set("stroke-width", width));
        }
    }
}
