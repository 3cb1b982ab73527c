//! How many knight's tours start on a square? Boards stop at 27 squares, which backtracking can count.

use anyhow::{Result, ensure};

use crate::knight::count_tours;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve).with_bulk(50).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let (rows, columns) = (input.within(1..=9)?, input.within(1..=9)?);
    ensure!(rows * columns <= 27, "the board has more than 27 squares");
    input.within(0..=rows - 1)?;
    input.within(0..=columns - 1).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    // The first tours come at 12 squares, and a board under 3 wide has none.
    let squares = 12 + dice.size(0..=45) / 3;
    let narrowest = if dice.chance(0.2) { 1 } else { 3 };
    let rows = dice.number(narrowest..=9.min(squares / narrowest));
    let widest = 9.min(squares / rows);
    let columns = if dice.chance(0.5) { dice.number(narrowest..=widest) } else { widest };
    format!("{rows} {columns} {} {}\n", dice.number(0..=rows - 1), dice.number(0..=columns - 1))
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns, row, column] = input.numbers()?;
    ensure!(row < rows && column < columns, "`{row} {column}` is off the board");
    Ok(format!("{}\n", count_tours(rows, columns, (row, column))))
}
