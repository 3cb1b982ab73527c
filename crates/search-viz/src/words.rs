//! Numbers, cells and labels as text.

use itertools::Itertools;

use crate::trace::Place;

/// A longer label loses its middle.
const LONGEST_LABEL: usize = 30;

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

/// What `Debug` printed, without the names of fields: `Cell { row: 1, column: 2 }` becomes `(1,2)`.
pub fn short_label(debug: &str) -> String {
    let drop_name = |text: &mut String| {
        text.truncate(text.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_').len())
    };
    let (mut short, mut rest, mut is_quoted) = (String::new(), debug, false);
    while let Some(letter) = rest.chars().next() {
        let mut taken = letter.len_utf8();
        match rest.as_bytes() {
            [b'\\', b'"' | b'\\', ..] | [b'\'', b'"', ..] => {
                taken = 2;
                short += &rest[..2];
            }
            [b'"', ..] => {
                is_quoted = !is_quoted;
                short.push('"');
            }
            _ if is_quoted => short.push(letter),
            [b' ', b'{', b' ', ..] => {
                taken = 3;
                drop_name(&mut short);
                short.push('(');
            }
            [b' ', b'}', ..] => {
                taken = 2;
                short.push(')');
            }
            [b':', b' ', ..] if short.ends_with(char::is_alphabetic) => {
                taken = 2;
                drop_name(&mut short);
            }
            [b',', b' ', ..] => {
                taken = 2;
                short.push(',');
            }
            _ => short.push(letter),
        }
        rest = &rest[taken..];
    }
    short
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_loses_the_names_of_fields_but_none_of_its_text() {
        assert_eq!(short_label("(Cell { row: 1, column: -2 }, [3, 4])"), "((1,-2),[3,4])");
        assert_eq!(short_label(r#"("a: \"b, c { d }", '"', Some(1))"#), r#"("a: \"b, c { d }",'"',Some(1))"#);
        assert_eq!(short_label("{1: 2}"), "{1: 2}");
    }
}
