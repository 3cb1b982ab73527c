//! The numbers of ridges and of valleys. There are few different heights, so that plateaus wind and touch at corners.

use anyhow::Result;
use itertools::{Itertools, iproduct};
use rand::Rng;

use crate::{Dice, Grid, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

const HIGHEST: usize = 1_000_000_000;
/// A larger map repeats a drawn one, with a few cells changed. That keeps its record small.
const MOST_DRAWN: usize = 40;

fn validate(input: &mut Reader) -> Result<()> {
    let side = input.within(2..=1000)?;
    input.several(side * side, 0..=HIGHEST).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let side = if dice.chance(0.9) && !dice.is_for_timing() {
        dice.size(2..=MOST_DRAWN)
    } else {
        dice.size(2..=1000)
    };
    let highest = dice.pick(&[9, HIGHEST]);
    let heights = (0..dice.pick(&[2, 3, 4, 30, 1])).map(|_| dice.number(0..=highest)).collect_vec();
    let (drawn, patch) = (side.min(MOST_DRAWN), dice.pick(&[1, 1, 2, 9]));
    let plan = Grid::from_fn(drawn, drawn, |_| dice.pick(&heights));
    let mut random = crate::random(dice.number(0..=HIGHEST) as u64);
    let map = Grid::from_fn(side, side, |(row, column)| {
        if side > drawn && random.random_bool(0.05) {
            heights[random.random_range(0..heights.len())]
        } else {
            plan[(row / patch % drawn, column / patch % drawn)]
        }
    });
    format!("{side}\n{}\n", map.lines().map(|row| row.iter().join(" ")).join("\n"))
}

fn solve(input: &mut Reader) -> Result<String> {
    let side = input.number()?;
    let map: Grid<i64> = input.grid(side, side, Reader::number)?;
    let (mut unseen, mut ridges, mut valleys) = (map.map(|_| true), 0, 0);
    for first in map.places() {
        if !std::mem::take(&mut unseen[first]) {
            continue;
        }
        let (mut todo, mut is_ridge, mut is_valley) = (vec![first], true, true);
        while let Some(place) = todo.pop() {
            for next in iproduct!(-1..=1, -1..=1).filter_map(|way| map.step(place, way)) {
                is_ridge &= map[next] <= map[place];
                is_valley &= map[next] >= map[place];
                if map[next] == map[place] && std::mem::take(&mut unseen[next]) {
                    todo.push(next);
                }
            }
        }
        ridges += usize::from(is_ridge);
        valleys += usize::from(is_valley);
    }
    Ok(format!("{ridges} {valleys}\n"))
}
