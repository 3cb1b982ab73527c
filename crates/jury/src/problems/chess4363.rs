//! The first player's lead, by minimax over how many cells of each row are filled. Often one player's gains are
//! far larger, so that the other's best move still loses.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use crate::{Dice, Grid, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(1500).with_validator(validate);

const LONGEST_SIDE: usize = 10;
const MOST_GAIN: usize = 100_000;

fn validate(input: &mut Reader) -> Result<()> {
    let (rows, columns) = (input.within(1..=LONGEST_SIDE)?, input.within(1..=LONGEST_SIDE)?);
    input.several(2 * rows * columns, 0..=MOST_GAIN).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let longest = if dice.is_for_timing() || dice.chance(0.2) { LONGEST_SIDE } else { 6 };
    let (rows, columns) = (dice.size(1..=longest), dice.size(1..=longest));
    let mut text = format!("{rows} {columns}\n");
    for _player in 0..2 {
        let most = dice.pick(&[9, 1, MOST_GAIN]);
        for _ in 0..rows {
            text += &((0..columns).map(|_| dice.number(0..=most)).join(" ") + "\n");
        }
    }
    text
}

/// The first player's score less the second's, from here on.
fn lead(gains: &[Grid<i64>; 2], filled: &mut Vec<usize>, known: &mut HashMap<Vec<usize>, i64>) -> i64 {
    if let Some(&lead) = known.get(filled) {
        return lead;
    }
    let player = filled.iter().sum::<usize>() % 2;
    let mut leads = Vec::new();
    for row in 0..filled.len() {
        if filled[row] < if row == 0 { gains[0].columns } else { filled[row - 1] } {
            let gain = gains[player][(row, filled[row])];
            filled[row] += 1;
            leads.push(lead(gains, filled, known) + if player == 0 { gain } else { -gain });
            filled[row] -= 1;
        }
    }
    let best = if player == 0 { leads.into_iter().max() } else { leads.into_iter().min() }.unwrap_or(0);
    known.insert(filled.clone(), best);
    best
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let gains = [input.grid(rows, columns, Reader::number)?, input.grid(rows, columns, Reader::number)?];
    Ok(format!("{}\n", lead(&gains, &mut vec![0; rows], &mut HashMap::new())))
}
