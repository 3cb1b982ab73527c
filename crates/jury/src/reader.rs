//! Reads an input line by line.

use std::iter::Peekable;
use std::str::{FromStr, Lines};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::floor::Floor;

pub struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a str) -> Self {
        let input = input.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\r', '\n']);
        Reader { lines: input.lines().peekable() }
    }

    /// Whether the input ends here, or has the line `last`, which is then skipped.
    pub fn closes_with(&mut self, last: &str) -> bool {
        self.skip_blank_lines();
        self.lines.peek().is_none()
            || self.lines.next_if(|line| line.split_whitespace().eq(last.split(' '))).is_some()
    }

    /// A line of exactly `N` numbers.
    pub fn numbers<T: FromStr, const N: usize>(&mut self) -> Result<[T; N]> {
        self.skip_blank_lines();
        let line = self.lines.next().context("the input ends too early")?;
        let numbers: Option<Vec<T>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
        let numbers = numbers.and_then(|numbers| numbers.into_iter().collect_array());
        numbers.with_context(|| format!("expected {N} numbers, found `{line}`"))
    }

    /// The next `rows` lines, each cut or padded with spaces to `columns`.
    pub fn picture(&mut self, rows: usize, columns: usize) -> Result<Vec<Vec<u8>>> {
        ensure!(
            (1..=4096).contains(&rows) && (1..=4096).contains(&columns),
            "no grid is {rows} by {columns}"
        );
        let row = |line: &str| line.bytes().pad_using(columns, |_| b' ').take(columns).collect();
        let picture = self.lines.by_ref().take(rows).map(row).collect_vec();
        ensure!(picture.len() == rows, "the input ends inside a grid");
        Ok(picture)
    }

    /// A picture in which `wall` marks the walls.
    pub fn floor(&mut self, rows: usize, columns: usize, wall: u8) -> Result<Floor> {
        let picture = self.picture(rows, columns)?;
        Ok(Floor::from_fn(rows, columns, |(row, column)| picture[row][column] != wall))
    }

    fn skip_blank_lines(&mut self) {
        while self.lines.next_if(|line| line.trim().is_empty()).is_some() {}
    }
}
