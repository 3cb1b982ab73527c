//! Compares an output with the expected one, and shows where they first differ.

use anyhow::{Result, bail};
use bstr::ByteSlice;
use itertools::{EitherOrBoth, Itertools};
use jury_protocol::Ruling;

use crate::problem::Tolerance;
use crate::text::words;

const CONTEXT_LINES: usize = 2;
/// How much of a line is shown, and how much of that comes before the difference.
const WIDTH: usize = 100;
const LEAD: usize = 40;

/// What old editors put at the end of a file.
const END_OF_FILE: &[u8] = b"\x1a";
/// What text that is copied from a page has, and the plain text that it looks like.
const LOOKALIKES: [(&str, &str); 5] =
    [("\u{a0}", " "), ("\u{3000}", " "), ("\u{200b}", ""), ("\u{feff}", ""), ("\u{2212}", "-")];
/// Keeps an error of exactly the tolerance within it, though floats are rounded.
const ROUNDING: f64 = 1e-15;

/// An error means that the expected output is more likely at fault than the program.
pub fn compare(expected: &[u8], actual: &[u8], tolerance: Option<Tolerance>) -> Result<Ruling> {
    let expected = expected.trim_ascii_end().strip_suffix(END_OF_FILE).unwrap_or(expected);
    let Some(difference) = first_difference(expected, actual, tolerance) else {
        return Ok(Ruling::Accepted);
    };
    if same_words(expected, actual, tolerance) {
        // Old Macs end a line with CR alone.
        let is_right = !expected.contains(&b'\n')
            && first_difference(&expected.replace("\r", "\n"), actual, tolerance).is_none();
        return Ok(if is_right { Ruling::Accepted } else { Ruling::Presentation(difference) });
    }
    if let Some((stray, _)) = LOOKALIKES.iter().find(|(stray, _)| expected.contains_str(stray))
        && same_words(&retyped(expected), actual, tolerance)
    {
        let stray = stray.escape_unicode();
        bail!("it has {stray}, as text copied from a page does. Retype it\n{difference}");
    }
    if !expected.is_utf8() && actual.is_utf8() {
        return Ok(Ruling::Wrong(difference + "\nThe expected output is not UTF-8, and the program's is"));
    }
    Ok(Ruling::Wrong(difference))
}

fn retyped(text: &[u8]) -> Vec<u8> {
    LOOKALIKES.iter().fold(text.to_vec(), |text, (stray, plain)| text.replace(stray, plain))
}

fn first_difference(expected: &[u8], actual: &[u8], tolerance: Option<Tolerance>) -> Option<String> {
    let differs = |pair: &EitherOrBoth<&[u8]>| match *pair {
        EitherOrBoth::Both(wanted, got) => {
            wanted != got && differing_columns(wanted, got, tolerance).is_some()
        }
        _ => true,
    };
    let (at, pair) = lines(expected).zip_longest(lines(actual)).find_position(differs)?;
    let (wanted, got) = pair.left_and_right();
    let (wanted_column, column) =
        differing_columns(wanted.unwrap_or_default(), got.unwrap_or_default(), tolerance).unwrap_or_default();

    let mut rows = vec![format!("line {}, column {}", at + 1, column + 1)];
    for (before, line) in lines(expected).enumerate().take(at).skip(at.saturating_sub(CONTEXT_LINES)) {
        rows.push(row(&(before + 1).to_string(), Some(line), wanted_column));
    }
    rows.extend([row("expected", wanted, wanted_column), row("got", got, column)]);
    Some(rows.join("\n"))
}

/// Where two lines part, in each of them. Decimals that match may differ in length.
fn differing_columns(wanted: &[u8], got: &[u8], tolerance: Option<Tolerance>) -> Option<(usize, usize)> {
    let (mut wanted_start, mut got_start) = (0, 0);
    for pair in pieces(wanted).zip_longest(pieces(got)) {
        let (wanted, got) = pair.or_default();
        if !same_word(wanted, got, tolerance) {
            let common = wanted.iter().zip(got).take_while(|(a, b)| a == b).count();
            return Some((wanted_start + common, got_start + common));
        }
        wanted_start += wanted.len();
        got_start += got.len();
    }
    None
}

fn same_words(expected: &[u8], actual: &[u8], tolerance: Option<Tolerance>) -> bool {
    words(expected).zip_longest(words(actual)).all(|pair| {
        let (wanted, got) = pair.or_default();
        same_word(wanted, got, tolerance)
    })
}

fn same_word(wanted: &[u8], got: &[u8], tolerance: Option<Tolerance>) -> bool {
    wanted == got || tolerance.is_some_and(|tolerance| is_close(wanted, got, tolerance))
}

/// Two whole numbers are never merely close: they may be counts, or the numbers of cases.
fn is_close(wanted: &[u8], got: &[u8], Tolerance(error): Tolerance) -> bool {
    let is_decimal = |word: &[u8]| word.find_byteset(b".eE").is_some();
    let number = |word: &[u8]| word.to_str().ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
    match (number(wanted), number(got)) {
        (Some(a), Some(b)) if is_decimal(wanted) || is_decimal(got) => {
            (a - b).abs() <= (error + ROUNDING) * a.abs().max(1.0)
        }
        _ => false,
    }
}

/// Without the blanks at their ends, or the blank lines at the end.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().lines().map(<[u8]>::trim_ascii_end)
}

/// The words of a line, and the runs of blanks between them.
fn pieces(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace())
}

fn row(label: &str, line: Option<&[u8]>, column: usize) -> String {
    let shown = match line {
        None => "(the end of the output)".to_owned(),
        Some([]) => "(an empty line)".to_owned(),
        Some(line) => visible(line, column),
    };
    format!("{label:>8} | {shown}")
}

/// The part of a line around `column`, with every character in sight.
fn visible(line: &[u8], column: usize) -> String {
    let start = if column < WIDTH { 0 } else { (column - LEAD).min(line.len()) };
    let end = line.len().min(start + WIDTH);
    let show = |c: char| match c {
        ' ' => "·".to_owned(),
        '\t' => "→".to_owned(),
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let cut = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", cut(start > 0), line[start..end].chars().map(show).join(""), cut(end < line.len()))
}
