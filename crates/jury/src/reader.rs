//! Reads an input word by word.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::grid::{Grid, Picture};

/// What is left of an input.
#[derive(Clone)]
pub struct Reader<'a> {
    rest: &'a str,
    /// The number of the case that is being read, from 1.
    pub case: usize,
}

/// White space, and the unseen characters that editors and web pages add.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a str) -> Self {
        Reader { rest: input, case: 1 }
    }

    pub fn word(&mut self) -> Result<&'a str> {
        let rest = self.rest.trim_start_matches(is_blank);
        ensure!(!rest.is_empty(), "the input ends too early");
        let word;
        (word, self.rest) = rest.split_at(rest.find(is_blank).unwrap_or(rest.len()));
        Ok(word)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T> {
        let word = self.word()?;
        word.parse().ok().with_context(|| format!("expected a number, found `{}`", word.escape_debug()))
    }

    /// The next `N` numbers, none of them negative.
    pub fn numbers<const N: usize>(&mut self) -> Result<[usize; N]> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    /// Whether the input ends here, or goes on with the words of `last`, which are then skipped.
    pub fn closes_with(&mut self, last: &str) -> bool {
        let mut ahead = self.clone();
        let closes = last.split(' ').all(|word| ahead.word().is_ok_and(|found| found == word));
        if closes {
            *self = ahead;
        }
        closes || self.is_at_end()
    }

    /// Whether only blanks are left.
    pub fn is_at_end(&self) -> bool {
        self.rest.chars().all(is_blank)
    }

    /// A grid of values, each of which `read` takes from the input.
    pub fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        read: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<Grid<T>> {
        ensure!(rows > 0 && columns > 0, "no grid is {rows} by {columns}");
        Ok(Grid { rows, columns, cells: (0..rows * columns).map(|_| read(self)).try_collect()? })
    }

    /// A grid of characters other than blanks.
    pub fn picture(&mut self, rows: usize, columns: usize) -> Result<Picture> {
        self.grid(rows, columns, |reader| {
            let mut rest = reader.rest.chars();
            let cell = rest.find(|&c| !is_blank(c)).context("the input ends inside a grid")?;
            reader.rest = rest.as_str();
            Ok(cell)
        })
    }

    /// The rest of this line, without its end.
    pub fn line(&mut self) -> &'a str {
        let line;
        (line, self.rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        line.trim_end_matches('\r')
    }
}
