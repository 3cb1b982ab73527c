//! A line of text for each state: its look, what changed on its board, or what `Debug` printed.

use itertools::Itertools;

use crate::position::{EMPTY, Position};
use crate::trace::{Kind, Node, Summary};
use crate::words::{cell, counted};

/// A board that takes no more letters is its own label.
const LONGEST_ONE_LINE: usize = 12;
/// More changes are only counted.
const MOST_NAMED_CHANGES: usize = 2;

pub fn of(nodes: &[Node], summary: &Summary) -> Vec<String> {
    let has_small_boards =
        nodes.iter().filter(|node| !node.is_told).filter_map(Position::of).all(|it| is_small(&it));
    let untold = || nodes.iter().filter(|node| !node.has_a_look());
    let has_bytes = has_only_lists_of_bytes(&summary.state_type)
        && untold().all(|node| lists_as_text(&node.label, true).is_some());
    let has_layers = summary.places.iter().any(|place| place[0] != 0);
    let label = |node: &Node| match (if node.is_told { None } else { Position::of(node) }, node.cell) {
        (_, Some(place)) if node.is_told && node.board.is_empty() => {
            format!("{} {}", cell(place, has_layers), node.label)
        }
        _ if node.is_told => node.label.clone(),
        (Some(board), _) if has_small_boards => board.in_one_line(),
        (Some(board), _) => match node.parent.map(|parent| Position::of(&nodes[parent])) {
            Some(before) => change(&before.unwrap_or_default(), &board),
            None if summary.kind == Kind::BothEnds && node.order == 1 => "the goal".to_owned(),
            None => "the start".to_owned(),
        },
        _ if node.label.is_empty() => format!("#{}", node.order + 1),
        _ => short_label(&lists_as_text(&node.label, has_bytes).unwrap_or_else(|| node.label.clone())),
    };
    nodes.iter().map(label).collect()
}

pub fn is_small(board: &Position) -> bool {
    board.in_one_line().chars().count() <= LONGEST_ONE_LINE
}

/// What the search has worked out for a state, such as `= 5` or `≤ 3`. It is empty if there is nothing.
pub fn value(node: &Node) -> String {
    let is_complete = node.value.is_empty() || node.value.starts_with(['≤', '≥']);
    format!("{}{}", if is_complete { "" } else { "= " }, short_label(&node.value))
}

/// What a move has put on the board.
pub fn change(before: &Position, after: &Position) -> String {
    let changes = after.changes_from(before);
    let filled = changes.iter().filter_map(|&place| Some((place, after.tile(place)?)));
    let named = filled
        .filter(|(_, tile)| tile.text != EMPTY)
        .map(|([row, column], tile)| format!("{} at ({row},{column})", tile.text))
        .collect_vec();
    if (1..=MOST_NAMED_CHANGES).contains(&named.len()) {
        named.join(", ")
    } else {
        format!("a board with {}", counted(changes.len() as u64, "change"))
    }
}

/// Whether a type has lists, all of which are of `u8`.
fn has_only_lists_of_bytes(name: &str) -> bool {
    let count = |starts: [&str; 2]| starts.iter().map(|start| name.matches(start).count()).sum::<usize>();
    count(["Vec<u8>", "[u8"]) == count(["Vec<", "["]).max(1)
}

/// Turns `['a', 'b']` into `"ab"`, and `[97, 98]` into `b"ab"` if numbers `are_bytes`.
/// `None` if such a byte is no letter.
fn lists_as_text(debug: &str, are_bytes: bool) -> Option<String> {
    let letter = |item: &str| match item.chars().collect_vec()[..] {
        ['\'', letter, '\''] => Some(letter),
        _ => item
            .parse()
            .ok()
            .filter(|byte: &u8| are_bytes && (byte.is_ascii_alphanumeric() || b" .#*_".contains(byte)))
            .map(char::from),
    };
    let mut parts = debug.split('[');
    let mut text = parts.next()?.to_owned();
    for part in parts {
        let (list, rest) = part.split_once(']').unwrap_or((part.trim_end_matches(|it| it != ','), "…"));
        let items = list.trim_end_matches(',').split_terminator(", ");
        let is_a_list = !list.is_empty() && !debug.contains('"');
        match items.map(letter).collect::<Option<String>>() {
            Some(word) if are_bytes => text += &format!("b{word:?}{rest}"),
            Some(word) if is_a_list => text += &format!("{word:?}{rest}"),
            _ if are_bytes => return None,
            _ => text += &format!("[{part}"),
        }
    }
    Some(text)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_loses_the_names_of_fields_but_none_of_its_text() {
        assert_eq!(short_label("(Cell { row: 1, column: -2 }, [3, 4])"), "((1,-2),[3,4])");
        assert_eq!(short_label(r#"("a: \"b, c { d }", '"', Some(1))"#), r#"("a: \"b, c { d }",'"',Some(1))"#);
        assert_eq!(short_label("{1: 2}"), "{1: 2}");
    }

    #[test]
    fn only_letters_become_text() {
        assert_eq!(lists_as_text("([97, 98], 5, [])", true).unwrap(), r#"(b"ab", 5, b"")"#);
        assert_eq!(lists_as_text("([97, 98], ['x', 'y'])", false).unwrap(), r#"([97, 98], "xy")"#);
        assert_eq!(lists_as_text("[50, 60, 70]", true), None);
        assert!(has_only_lists_of_bytes("(alloc::vec::Vec<u8>, &[u8], i32)"));
        assert!(!has_only_lists_of_bytes("([u8; 2], [i32; 2])") && !has_only_lists_of_bytes("own::State"));
    }
}
