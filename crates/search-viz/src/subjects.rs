//! Reads the wanted case of each problem, runs the library's search on it, and describes the result.

mod floors;
mod knights;

use anyhow::{Result, bail, ensure};
use search_core::grid::Size;
use search_core::io::Input;
use search_core::knight::Order;

use crate::picture::Picture;

/// The longest side that can still be made out.
const LONGEST_SIDE: usize = 200;

pub struct Request {
    /// Counted from 1.
    pub case: usize,
    pub order: Order,
}

impl Request {
    /// `subject` is the name of a problem's jury.
    pub fn draw(&self, subject: &str, input: &mut Input) -> Result<Picture> {
        match subject {
            "maze1792" => floors::maze(self, input),
            "redblack1818" => floors::region(self, input),
            "game1804" => floors::links(self, input),
            "knight8465" => knights::counts(self, input),
            "tour1152" => knights::tour(self, input, Size::new(5, 6)),
            "tour1153" => knights::tour(self, input, Size::new(8, 8)),
            _ => bail!("there is no picture for {subject}"),
        }
    }

    /// Reads cases up to the wanted one. `read` gives `None` when there are no more.
    fn pick<T>(&self, mut read: impl FnMut() -> Result<Option<T>>) -> Result<T> {
        let mut count = 0;
        while let Some(case) = read()? {
            count += 1;
            if count == self.case {
                return Ok(case);
            }
        }
        bail!("there is no case {}: the input has {count}", self.case)
    }

    /// The same, for an input that begins with the number of its cases.
    fn pick_counted<T>(&self, input: &mut Input, mut read: impl FnMut(&mut Input) -> Result<T>) -> Result<T> {
        let mut cases = 0..input.line()?.number("the number of cases", 0..)?;
        self.pick(|| cases.next().map(|_| read(input)).transpose())
    }

    fn order_name(&self) -> &'static str {
        if self.order == Order::Plain { "plain order" } else { "greedy order" }
    }
}

fn ensure_drawable(Size { rows, columns }: Size) -> Result<()> {
    ensure!(
        rows.max(columns) <= LONGEST_SIDE,
        "{rows}x{columns} is too large to draw: a side may be at most {LONGEST_SIDE}"
    );
    Ok(())
}
