//! The shortest equal sticks that some pieces can have been cut from.
//!
//! Pieces that really were cut from a few short sticks punish a search that never takes a stick apart again.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::closed_by("0", generate, solve).with_cases(1..=10).with_bulk(2000).with_validator(validate);

const MOST_PIECES: usize = 64;
const LONGEST: usize = 50;
/// No input is made on which the textbook's search takes more steps.
const MOST_STEPS: u64 = 200_000;

fn validate(input: &mut Reader) -> Result<()> {
    let count = input.within(1..=MOST_PIECES)?;
    let pieces = input.several(count, 1..=LONGEST)?;
    shortest_stick(&pieces, MOST_STEPS).context("the textbook's search takes too long").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let count = dice.draft_size(&(1..=MOST_PIECES));
    let random = &mut dice.random;
    let longest = random.random_range(5..=2 * LONGEST).min(LONGEST);
    let stick = random.random_range(longest..=3 * longest);
    let is_cut = random.random_bool(0.7);
    let (mut draft, mut room) = (Vec::new(), stick);
    while draft.len() < count || is_cut && room < stick && draft.len() < MOST_PIECES {
        let piece = random.random_range(1..=longest).min(if is_cut { room } else { longest });
        room = if piece < room { room - piece } else { stick };
        draft.push(piece);
    }
    draft.shuffle(random);
    let pieces = dice.some_of(draft);
    dice.require(!pieces.is_empty() && shortest_stick(&pieces, MOST_STEPS).is_some());
    format!("{}\n{}\n", pieces.len(), pieces.iter().join(" "))
}

struct Search {
    /// How many pieces of each length are left.
    left: Vec<usize>,
    stick: usize,
    steps_left: u64,
}

impl Search {
    /// Whether the pieces left, `total` long in all, fill this `room` and then whole sticks. `None` if
    /// the steps run out.
    fn fills(&mut self, total: usize, room: usize, longest: usize) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if room == 0 {
            return if total == 0 { Some(true) } else { self.fills(total, self.stick, self.left.len() - 1) };
        }
        for piece in (1..=longest.min(room)).rev() {
            if self.left[piece] > 0 {
                self.left[piece] -= 1;
                let is_filled = self.fills(total - piece, room - piece, piece)?;
                self.left[piece] += 1;
                if is_filled || room == self.stick || piece == room {
                    return Some(is_filled);
                }
            }
        }
        Some(false)
    }
}

fn shortest_stick(pieces: &[usize], steps: u64) -> Option<usize> {
    let (total, longest) = (pieces.iter().sum::<usize>(), *pieces.iter().max()?);
    let mut search = Search { left: vec![0; longest + 1], stick: 0, steps_left: steps };
    pieces.iter().for_each(|&piece| search.left[piece] += 1);
    for stick in (longest..=total).filter(|stick| total % stick == 0) {
        search.stick = stick;
        if search.fills(total, 0, longest)? {
            return Some(stick);
        }
    }
    None
}

fn solve(input: &mut Reader) -> Result<String> {
    let pieces: Vec<usize> = (0..input.number()?).map(|_: usize| input.number()).try_collect()?;
    ensure!(pieces.iter().all(|piece| (1..=10_000).contains(piece)), "a piece is not 1 to 10000 long");
    Ok(format!("{}\n", shortest_stick(&pieces, u64::MAX).context("there are no pieces")?))
}
