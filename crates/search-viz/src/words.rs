//! Numbers, cells and lines as text.

use itertools::Itertools;

use crate::trace::Place;

/// A longer label loses its middle.
const LONGEST_LABEL: usize = 36;

/// With commas between the thousands.
pub fn number(number: u64) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

pub fn cell(place: Place, has_layers: bool) -> String {
    format!("({})", place[usize::from(!has_layers)..].iter().join(","))
}

pub fn clipped(label: &str) -> String {
    let letters = label.chars().collect_vec();
    if letters.len() <= LONGEST_LABEL {
        return label.to_owned();
    }
    let (start, end) = (&letters[..LONGEST_LABEL / 2 - 1], &letters[letters.len() - LONGEST_LABEL / 2..]);
    start.iter().chain(&['…']).chain(end).collect()
}

/// As many whole words on each line as fit in `width`.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
