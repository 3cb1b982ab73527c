//! Small helpers for text that people read.

use itertools::Itertools;

/// `text` with a space for whatever ends a line, moves a cursor or turns the writing direction.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        " ",
    )
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A line as a report shows it: printable, and cut to a readable length.
pub fn clipped(line: &str) -> String {
    const WIDTH: usize = 160;
    let start: String = line.chars().take(WIDTH).collect();
    printable(&start) + if start.len() < line.len() { "…" } else { "" }
}

/// Every line of `text`, moved to the right.
pub fn indented(text: &str, by: usize) -> String {
    text.lines().map(|line| format!("{:by$}{line}", "").trim_end().to_owned()).join("\n")
}

/// The start of a file's contents, indented, with a bar after any spaces that end a line.
pub fn excerpt(bytes: &[u8]) -> String {
    const LINES: usize = 30;
    let text = String::from_utf8_lossy(bytes);
    let more = text.lines().count().saturating_sub(LINES);
    let lines = text
        .lines()
        .take(LINES)
        .map(|line| format!("    {}{}", clipped(line), if line.ends_with(' ') { "|" } else { "" }));
    let rest = (more > 0).then(|| format!("    … and {} more", counted(more, "line")));
    lines
        .map(|line| line.trim_end().to_owned())
        .chain(rest)
        .chain(text.is_empty().then(|| "    (nothing)".to_owned()))
        .join("\n")
}
