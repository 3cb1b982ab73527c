//! Draws a picture in characters. Colour only repeats what they already say.

mod board;
mod position;

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::picture::{Chart, Look, Picture, Tree, Twig};
use crate::words::{number, wrapped};

/// How wide a line may be.
const PAGE: usize = 110;
/// How far apart two boards stand.
const GAP: usize = 3;
const SIGNS_A_LINE: usize = 3;
const LONGEST_BAR: u64 = 40;
const WAY: Style = AnsiColor::Red.on_default().bold();

pub fn render(picture: &Picture) -> String {
    let scenes = picture.scenes.iter().map(|scene| {
        format!("{}\n{}", scene.caption, scene.board.as_ref().map(board::render).unwrap_or_default())
    });
    let has_grids = picture.scenes.iter().any(|scene| scene.board.is_some());
    let mut parts = if has_grids { scenes.collect_vec() } else { vec![scenes.collect()] };
    parts.extend(picture.key(|board| &board.terminal_key).map(|key| paragraph(&key)));
    parts.extend(position::render(&picture.stills));
    let listings = picture.scenes.iter().filter_map(|scene| scene.board.as_ref()?.listing.as_ref());
    parts.extend(listings.map(|listing| paragraph(listing)));
    parts.extend(picture.tree.iter().map(tree));
    parts.extend(picture.charts.iter().map(chart));
    if !picture.notes.is_empty() {
        parts.push(picture.notes.iter().map(|note| paragraph(note)).join(""));
    }
    parts.join("\n")
}

/// Blocks of lines, as many in a row as a wide terminal has room for.
fn side_by_side(blocks: &[Vec<String>]) -> String {
    let shown_width = |line: &str| strip_str(line).map(|part| part.width()).sum::<usize>();
    let width = blocks.iter().flatten().map(|line| shown_width(line)).max().unwrap_or(0) + GAP;
    let padded = |line: &str| format!("{line}{}", " ".repeat(width - shown_width(line)));
    let row = |blocks: &[Vec<String>]| {
        let parts = |at: usize| blocks.iter().map(move |block| block.get(at).map_or("", String::as_str));
        let line = |at: usize| parts(at).map(padded).join("").trim_end().to_owned();
        (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).join("\n") + "\n"
    };
    blocks.chunks((PAGE / width).max(1)).map(row).join("\n")
}

fn paragraph(text: &str) -> String {
    wrapped(text, PAGE).join("\n") + "\n"
}

fn tree(tree: &Tree) -> String {
    let mut text = format!("{}\n", tree.caption);
    for root in &tree.roots {
        twig(root, "", "", &mut text);
    }
    let way = (!tree.way_name.is_empty()).then(|| format!("*: {}", tree.way_name));
    for signs in &tree.signs.iter().chain(&way).chunks(SIGNS_A_LINE) {
        text += &format!("{}\n", signs.format("   "));
    }
    if !tree.way.is_empty() {
        text += &format!("\nEach state of {}\n{}", tree.way_name, paragraph(&tree.way.join(" → ")));
    }
    text
}

/// Its own line starts with `first`, and those of its children with `rest`.
fn twig(own: &Twig, first: &str, rest: &str, text: &mut String) {
    let (style, star) = match own.look {
        Look::OnTheWay => (WAY, "* "),
        Look::End | Look::More => (Style::new().dimmed(), ""),
        Look::Goal => (AnsiColor::Green.on_default(), ""),
        Look::Plain => (Style::new(), ""),
    };
    *text += format!("{first}{style}{star}{}{style:#}  {}", own.label, own.remark).trim_end();
    *text += "\n";
    for (at, child) in own.children.iter().enumerate() {
        let (fork, line) =
            if at + 1 < own.children.len() { ("├─ ", "│  ") } else { ("└─ ", "   ") };
        twig(child, &format!("{rest}{fork}"), &format!("{rest}{line}"), text);
    }
}

fn chart(chart: &Chart) -> String {
    let names = chart.bars.iter().map(|bar| bar.0.len()).max().unwrap_or(0);
    let digits = chart.bars.iter().map(|bar| number(bar.1).len()).max().unwrap_or(0);
    let longest = chart.bars.iter().map(|bar| bar.1).max().unwrap_or(0).min(LONGEST_BAR) as f64;
    let bars = chart.shares().map(|(name, count, share)| {
        let bar = "■".repeat((share * longest).round() as usize);
        format!("{name:>names$}: {:>digits$} {bar}", number(count)).trim_end().to_owned()
    });
    format!("{}\n{}\n", chart.caption, bars.format("\n"))
}
