//! OpenJudge 1700, 八皇后问题: print all the ways to place eight queens.
//!
//! A state lists the row of the queen in each column so far. Trying rows from the top gives the
//! boards in the statement's order.

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

fn main() {
    run(solve)
}

fn solve(_: &mut Input, output: &mut Output) -> Result<()> {
    let boards = explore(Vec::new(), |queens: &Vec<i32>, next| {
        let attacked = |row: i32| {
            queens.iter().rev().zip(1..).any(|(&other, apart)| [0, apart].contains(&(other - row).abs()))
        };
        next.extend((0..8).filter(|&row| !attacked(row)).map(|row| [&queens[..], &[row]].concat()));
    });
    for (queens, number) in boards.filter(|queens| queens.len() == 8).zip(1..) {
        output.line(("No. ", number));
        for row in 0..8 {
            queens.iter().for_each(|&queen| output.put(if queen == row { "1 " } else { "0 " }));
            output.line("");
        }
    }
    Ok(())
}
