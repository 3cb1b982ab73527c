//! The knight's tour whose text sorts first. Half of the boards are at least 3 wide, as a tour needs.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::floor::{Floor, Place};
use crate::knight::MOVES;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve).with_bulk(1000).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let numbers = input.within(1..=26)?;
    input.within(1..=26 / numbers).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let narrowest = if dice.chance(0.5) { 1 } else { 3 };
    let one = dice.number(narrowest..=5);
    let other = dice.number(narrowest..=26 / one);
    if dice.number(0..=1) == 0 { format!("{one} {other}\n") } else { format!("{other} {one}\n") }
}

/// A row of the board is a letter, so places sort as their texts do.
fn extend(unseen: &mut Floor, path: &mut Vec<Place>, square: Place) -> bool {
    unseen[square] = false;
    path.push(square);
    if path.len() == unseen.rows * unseen.columns {
        return true;
    }
    for way in MOVES {
        if unseen.step(square, way).is_some_and(|next| unseen[next] && extend(unseen, path, next)) {
            return true;
        }
    }
    unseen[square] = true;
    path.pop();
    false
}

fn solve(input: &mut Reader) -> Result<String> {
    let [numbers, letters] = input.numbers()?;
    ensure!((1..=26).contains(&(numbers * letters)), "no board is {numbers} by {letters}");
    let (mut board, mut path) = (Floor::from_fn(letters, numbers, |_| true), Vec::new());
    let text = if board.places().any(|start| extend(&mut board, &mut path, start)) {
        path.iter()
            .map(|&(letter, number)| format!("{}{}", char::from(b'A' + letter as u8), number + 1))
            .join("")
    } else {
        "impossible".to_owned()
    };
    Ok(format!("Scenario #{}:\n{text}\n\n", input.case))
}
