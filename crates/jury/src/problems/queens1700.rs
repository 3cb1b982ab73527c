//! All 92 boards of eight queens, in the order of each column's row. There is no input.

use anyhow::Result;

use crate::queens::solutions;
use crate::{Jury, Reader};

pub const JURY: Jury = Jury::single(|_| String::new(), solve).with_validator(|_| Ok(()));

fn solve(_: &mut Reader) -> Result<String> {
    let mut output = String::new();
    for (rows, number) in solutions().iter().zip(1..) {
        output += &format!("No. {number}\n");
        for row in 0..8 {
            output.extend(rows.iter().map(|&queen| if queen == row { "1 " } else { "0 " }));
            output.push('\n');
        }
    }
    Ok(output)
}
