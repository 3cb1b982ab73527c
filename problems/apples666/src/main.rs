//! OpenJudge 666, 放苹果: the ways to share alike apples among alike plates.
//!
//! Either some plate stays empty, and can go; or none does, and each can give up an apple. The same
//! two questions come up again and again, so every answer is kept.

use search_core::grid::Matrix;
use search_core::io::{run, Input, Output, Result};

const MOST: usize = 100;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut ways = Matrix::filled((0..=MOST, 0..=MOST), 0u64);
    for plates in 1..=MOST {
        ways[(0, plates)] = 1;
        for apples in 1..=MOST {
            let none_empty = if apples >= plates { ways[(apples - plates, plates)] } else { 0 };
            ways[(apples, plates)] = ways[(apples, plates - 1)] + none_empty;
        }
    }
    for _ in input.cases()? {
        let mut line = input.line()?;
        output.line(ways[(line.read("M", 1..=MOST)?, line.read("N", 1..=MOST)?)]);
    }
    Ok(())
}
