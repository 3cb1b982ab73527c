//! A state's board, as its solution has drawn it in text.

use itertools::{EitherOrBoth, Itertools};
use unicode_width::UnicodeWidthStr;

use crate::trace::Node;

pub const EMPTY: &str = ".";
pub const WALL: &str = "#";
const DIVIDER: &str = "|";

#[derive(Clone, Default)]
pub struct Position {
    /// They may differ in length.
    pub rows: Vec<Vec<Tile>>,
}

#[derive(Clone, Default)]
pub struct Tile {
    pub text: String,
    pub has_line_above: bool,
    pub has_line_before: bool,
    pub tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    /// The last move has changed it.
    Changed,
    Guessed,
    Forced,
}

impl Position {
    pub fn of(node: &Node) -> Option<Position> {
        Some(Position::parse(&node.board)).filter(|board| !board.rows.is_empty())
    }

    /// A cell is a word, or a letter if no line has a space. An empty line is a thick line, and so is a `|`
    /// that every row has in the same place.
    fn parse(text: &str) -> Position {
        let has_words = text.contains(' ');
        let cells = |line: &str| -> Vec<String> {
            if has_words {
                line.split_ascii_whitespace().map_into().collect()
            } else {
                line.chars().map_into().collect()
            }
        };
        let lines = text.lines().map(cells).collect_vec();
        let rows = || lines.iter().filter(|line| !line.is_empty());
        let is_divider = |at: usize| rows().all(|row| row.get(at).is_some_and(|text| text == DIVIDER));
        let row = |(number, line): (usize, &Vec<String>)| {
            let tile = |at: usize| Tile {
                text: line[at].clone(),
                has_line_above: number > 0 && lines[number - 1].is_empty(),
                has_line_before: at > 0 && is_divider(at - 1),
                tone: Tone::Plain,
            };
            (0..line.len()).filter(|&at| !is_divider(at)).map(tile).collect_vec()
        };
        Position { rows: lines.iter().enumerate().map(row).filter(|row| !row.is_empty()).collect() }
    }

    pub fn tile(&self, [row, column]: [usize; 2]) -> Option<&Tile> {
        self.rows.get(row)?.get(column)
    }

    /// The row and column of each cell in which the two differ, by what `is_same` compares.
    pub fn differences(&self, other: &Position, is_same: impl Fn(&Tile, &Tile) -> bool) -> Vec<[usize; 2]> {
        let mut places = Vec::new();
        for (row, pair) in self.rows.iter().zip_longest(&other.rows).enumerate() {
            let (own, others) = pair.map_any(Vec::as_slice, Vec::as_slice).or_default();
            let differs = |pair| !matches!(pair, EitherOrBoth::Both(a, b) if is_same(a, b));
            places.extend(own.iter().zip_longest(others).positions(differs).map(|column| [row, column]));
        }
        places
    }

    pub fn changes_from(&self, before: &Position) -> Vec<[usize; 2]> {
        self.differences(before, |a, b| a.text == b.text)
    }

    /// The cells that a move from `before` has changed get that `tone`, and the others the one that they had.
    pub fn after(mut self, before: &Position, tone: Tone) -> Position {
        for (row, olds) in
            self.rows.iter_mut().zip(before.rows.iter().map(Some).chain(std::iter::repeat(None)))
        {
            for (column, tile) in row.iter_mut().enumerate() {
                let old = olds.and_then(|olds| olds.get(column)).filter(|old| old.text == tile.text);
                tile.tone = old.map_or(tone, |old| old.tone);
            }
        }
        self
    }

    /// Whether it tells guesses from forced cells.
    pub fn has_guesses(&self) -> bool {
        self.rows.iter().flatten().any(|tile| matches!(tile.tone, Tone::Guessed | Tone::Forced))
    }

    /// How wide the longest text of each column is, where a Chinese character counts twice.
    pub fn widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (column, tile) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            widths[column] = tile.text.width().max(widths[column]);
        }
        widths
    }

    /// Such as `123/4_5/678`.
    pub fn in_one_line(&self) -> String {
        let space = if self.widths().iter().all(|&width| width == 1) { "" } else { " " };
        let text = |tile: &Tile| if tile.text == EMPTY { "_".to_owned() } else { tile.text.clone() };
        self.rows.iter().map(|row| row.iter().map(text).join(space)).join("/")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_words_or_else_letters() {
        assert_eq!(Position::parse("1 12\n.  3\n").in_one_line(), "1 12/_ 3");
        assert_eq!(Position::parse("ab\nc").widths(), [1, 1]);
        assert_eq!(Position::parse("12 \n3 \n").widths(), [2]);
    }

    #[test]
    fn a_bar_is_a_line_only_if_every_row_has_it() {
        let boxes = Position::parse("1|2\n\n3|4");
        assert_eq!(boxes.in_one_line(), "12/34");
        assert!(boxes.rows[1][1].has_line_above && boxes.rows[1][1].has_line_before);
        assert_eq!(Position::parse("-|-\n|--").in_one_line(), "-|-/|--");
    }

    #[test]
    fn a_cell_that_comes_or_goes_is_a_change() {
        assert_eq!(
            Position::parse("ab\nc").changes_from(&Position::parse("a\nd\ne")),
            [[0, 1], [1, 0], [2, 0]]
        );
    }
}
