//! Compares an output with the expected one, and shows where they first differ.

use crate::ruling::Ruling;
use itertools::{EitherOrBoth, Itertools};

const CONTEXT_LINES: usize = 2;
/// How much of a line is shown, and how much of that comes before the difference.
const WIDTH: usize = 100;
const LEAD: usize = 40;

pub fn compare(expected: &[u8], actual: &[u8]) -> Ruling {
    // Editors add these to a file. A program that prints them is wrong.
    let expected = expected.strip_prefix(b"\xef\xbb\xbf").unwrap_or(expected);
    let expected = expected.trim_ascii_end().strip_suffix(b"\x1a").unwrap_or(expected);
    let differs = |pair: &EitherOrBoth<&[u8]>| !matches!(pair, EitherOrBoth::Both(a, b) if a == b);
    let Some((at, pair)) = lines(expected).zip_longest(lines(actual)).find_position(differs) else {
        return Ruling::Accepted;
    };
    let (wanted, got) = pair.left_and_right();
    let column =
        wanted.unwrap_or_default().iter().zip(got.unwrap_or_default()).take_while(|(a, b)| a == b).count();
    let row = |label: &str, line: Option<&[u8]>| {
        format!(
            "\n{label:>8} | {}",
            line.map_or("(the end of the output)".to_owned(), |line| visible(line, column))
        )
    };
    let context = lines(expected).zip(1..).take(at).skip(at.saturating_sub(CONTEXT_LINES));
    let context = context.map(|(line, number): (_, usize)| row(&number.to_string(), Some(line))).join("");
    let detail = format!(
        "line {}, column {}{context}{}{}",
        at + 1,
        column + 1,
        row("expected", wanted),
        row("got", got)
    );
    if words(expected).eq(words(actual)) { Ruling::Presentation(detail) } else { Ruling::Wrong(detail) }
}

/// Without the blanks at their ends, or the blank lines at the end.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The part of a line around `column`, with every character in sight.
fn visible(line: &[u8], column: usize) -> String {
    if line.is_empty() {
        return "(an empty line)".to_owned();
    }
    let start = if column < WIDTH { 0 } else { (column - LEAD).min(line.len()) };
    let end = line.len().min(start + WIDTH);
    let show = |c: char| match c {
        ' ' => "·".to_owned(),
        '\t' => "→".to_owned(),
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let cut = |is_cut| if is_cut { "…" } else { "" };
    format!(
        "{}{}{}",
        cut(start > 0),
        String::from_utf8_lossy(&line[start..end]).chars().map(show).join(""),
        cut(end < line.len())
    )
}
