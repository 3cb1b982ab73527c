//! The fewest knight's moves between two squares. Many lie by a corner, where formulas fail.

use anyhow::{Context, Result, ensure};

use crate::floor::Floor;
use crate::knight::MOVES;
use crate::search::fewest_steps;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve).with_bulk(300).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let side = input.within(4..=300)?;
    input.several(4, 0..=side - 1).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let side = dice.size(4..=300);
    let reach = if dice.chance(0.4) { 3 } else { side - 1 };
    let is_mirrored = [dice.chance(0.5), dice.chance(0.5)];
    let [[a, b], [c, d]] = [(); 2].map(|()| {
        is_mirrored.map(|is_mirrored| {
            let line = dice.number(0..=reach);
            if is_mirrored { side - 1 - line } else { line }
        })
    });
    format!("{side}\n{a} {b}\n{c} {d}\n")
}

fn solve(input: &mut Reader) -> Result<String> {
    let [side, a, b, c, d] = input.numbers()?;
    ensure!([a, b, c, d].iter().all(|&line| line < side), "a square is off the board");
    let board = &Floor::from_fn(side, side, |_| true);
    let mut unseen = board.clone();
    let moves = |square| MOVES.into_iter().filter_map(move |way| board.step(square, way));
    let steps =
        fewest_steps((a, b), |square| std::mem::take(&mut unseen[square]), moves, |square| square == (c, d));
    Ok(format!("{}\n", steps.context("the knight cannot get there")?))
}
