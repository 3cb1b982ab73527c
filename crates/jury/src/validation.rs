//! Whether an input is one that the statement allows.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::grid::Picture;
use crate::jury::{Framing, Jury};
use crate::reader::Reader;

impl Jury {
    /// Whether it was made [`with_validator`](Jury::with_validator).
    pub fn has_validator(&self) -> bool {
        self.validate.is_some()
    }

    /// Fails with the first rule that a whole input breaks. Without a validator, any input passes.
    pub fn validate(&self, input: &str) -> Result<()> {
        let Some(validate) = self.validate else { return Ok(()) };
        let mut reader = Reader::new(input);
        let count = match self.framing {
            Framing::Counted => reader.within(*self.cases.start()..=self.most_cases)?,
            _ => 1,
        };
        loop {
            let is_over = match self.last_line() {
                Some(last_line) => {
                    ensure!(!reader.is_at_end(), "the last line must be `{last_line}`");
                    reader.closes_with(last_line)
                }
                None => reader.case > count,
            };
            if is_over {
                ensure!(reader.is_at_end(), "there is text after the last case");
                return Ok(());
            }
            ensure!(reader.case <= self.most_cases, "there are more than {} cases", self.most_cases);
            validate(&mut reader).with_context(|| format!("in case {}", reader.case))?;
            reader.case += 1;
        }
    }
}

/// For validators: each of these reads something, and fails unless it keeps to the given rules.
impl<'a> Reader<'a> {
    /// A number of `range`.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.number()?;
        ensure!(number >= *range.start(), "{number} is less than {}", range.start());
        ensure!(number <= *range.end(), "{number} is more than {}", range.end());
        Ok(number)
    }

    /// `count` numbers of `range`.
    pub fn several(&mut self, count: usize, range: RangeInclusive<usize>) -> Result<Vec<usize>> {
        (0..count).map(|_| self.within(range.clone())).collect()
    }

    /// A word of this `length`, whose characters are all `allowed`.
    pub fn word_of(
        &mut self,
        length: RangeInclusive<usize>,
        allowed: impl Fn(char) -> bool,
    ) -> Result<&'a str> {
        let word = self.word()?;
        ensure!(length.contains(&word.chars().count()), "`{}` has the wrong length", word.escape_debug());
        ensure!(word.chars().all(allowed), "`{}` has a character that is not allowed", word.escape_debug());
        Ok(word)
    }

    /// Rows that have each mark exactly as often as `marks` does, and otherwise any of `cells`.
    pub fn maze(&mut self, rows: usize, columns: usize, cells: &str, marks: &str) -> Result<Picture> {
        let allowed = |cell| cells.contains(cell) || marks.contains(cell);
        let lines: Vec<&str> = (0..rows).map(|_| self.word_of(columns..=columns, allowed)).try_collect()?;
        let maze = Picture { rows, columns, cells: lines.concat().chars().collect() };
        for mark in marks.chars() {
            let (found, wanted) = (maze.all(mark).count(), marks.matches(mark).count());
            match wanted {
                1 => ensure!(found == 1, "there must be exactly one `{mark}`"),
                _ => ensure!(found == wanted, "there must be exactly {wanted} of `{mark}`"),
            }
        }
        Ok(maze)
    }

    /// The numbers of rows and of columns, both of `sides`, and then such a [maze](Reader::maze).
    pub fn sized_maze(&mut self, sides: RangeInclusive<usize>, cells: &str, marks: &str) -> Result<Picture> {
        let (rows, columns) = (self.within(sides.clone())?, self.within(sides)?);
        self.maze(rows, columns, cells, marks)
    }
}
