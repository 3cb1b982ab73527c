//! Small helpers for text that people read.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use itertools::Itertools;
use tabwriter::TabWriter;

pub const EXCERPT_LINES: usize = 30;

/// `text` with a space for whatever ends a line, moves a cursor or turns the writing direction.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        " ",
    )
}

/// A file's name with `%B2` for each byte that is not UTF-8, so that different names stay different.
pub fn spelled_out(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// A path as users know it: from the current folder, if it lies below that.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    printable(&spelled_out(path.strip_prefix(here).unwrap_or(path).as_os_str()))
}

/// Rows whose cells, which tabs part, are lined up in columns.
pub fn table(rows: impl IntoIterator<Item = String>) -> String {
    let mut table = TabWriter::new(Vec::new()).ansi(true);
    table.write_all(rows.into_iter().join("\n").as_bytes()).expect("memory takes it");
    String::from_utf8_lossy(&table.into_inner().expect("memory takes it"))
        .lines()
        .map(str::trim_end)
        .join("\n")
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// A limit in the unit that its judge gives it in.
pub fn memory(kilobytes: u64) -> String {
    if kilobytes.is_multiple_of(1024) {
        format!("{} MB", kilobytes / 1024)
    } else {
        format!("{kilobytes} KB")
    }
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
    let text = String::from_utf8_lossy(bytes);
    let more = text.lines().count().saturating_sub(EXCERPT_LINES);
    let lines = text
        .lines()
        .take(EXCERPT_LINES)
        .map(|line| format!("    {}{}", clipped(line), if line.ends_with(' ') { "|" } else { "" }));
    let rest = (more > 0).then(|| format!("    … and {} more", counted(more, "line")));
    lines
        .map(|line| line.trim_end().to_owned())
        .chain(rest)
        .chain(text.is_empty().then(|| "    (nothing)".to_owned()))
        .join("\n")
}

/// The last few lines that a program wrote to a file, fit to show.
pub fn tail(path: &Path) -> io::Result<String> {
    const BYTES: u64 = 8000;
    const LINES: usize = 10;
    let (mut file, mut end) = (File::open(path)?, Vec::new());
    let skipped = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(BYTES)))?;
    file.read_to_end(&mut end)?;
    let end = String::from_utf8_lossy(&end);
    // The runner takes that variable away, so following this advice would change nothing.
    let is_of_use =
        |line: &&str| !line.trim().is_empty() && !line.starts_with("note: run with `RUST_BACKTRACE");
    let lines = end.lines().filter(is_of_use).collect_vec();
    let gap = (skipped > 0 || lines.len() > LINES).then_some("…");
    Ok(gap.into_iter().chain(lines.into_iter().tail(LINES)).map(clipped).join("\n"))
}
