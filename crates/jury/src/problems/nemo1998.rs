//! The fewest doors between the origin and Nemo, who may be far outside the walls.
//!
//! Sources disagree on whether there may be no walls, so each case has one.

use std::mem::take;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::search::{least_cost, length_or};
use crate::{Dice, Grid, Jury, Reader};

pub const JURY: Jury =
    Jury::closed_by("-1 -1", generate, solve).with_attempts(3000).with_bulk(50).with_validator(validate);

/// Walls end at 199 or before, so cells from 0 to 199 leave a way around them.
const SIDE: usize = 200;

fn validate(input: &mut Reader) -> Result<()> {
    let (walls, doors) = (input.within(1..=usize::MAX)?, input.number()?);
    let mut is_wall = Grid::from_fn(SIDE, SIDE, |_| [false; 2]);
    let start = |input: &mut Reader| {
        anyhow::Ok((input.within(1..=199)?, input.within(1..=199)?, input.within(0..=1)?))
    };
    for _ in 0..walls {
        let (x, y, along) = start(input)?;
        for step in 0..input.within(1..=199 - [x, y][along])? {
            is_wall[if along == 0 { (x + step, y) } else { (x, y + step) }][along] = true;
        }
    }
    for _ in 0_usize..doors {
        let (x, y, along) = start(input)?;
        ensure!(take(&mut is_wall[(x, y)][along]), "the door at {x} {y} has no wall of its own");
    }
    let nemo: [f64; 2] = [input.number()?, input.number()?];
    ensure!(
        nemo.iter().all(|line| *line > 0.0 && line.fract() > 0.0),
        "Nemo must be inside a cell, past the origin"
    );
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    // A cell of the plan has two base-3 digits, for the edges from its corner along x and y: none, door or wall.
    let kinds = dice.pick(&["8888754", "87654321", "44457"]);
    let plan = dice.sketch(2..=199, 2..=199, '0').sprinkle(kinds, 0.8..=1.0).finish();
    let left = if dice.chance(0.2) { SIDE - plan.rows } else { 1 };
    let bottom = if dice.chance(0.2) { SIDE - plan.columns } else { 1 };
    let (mut walls, mut doors) = (Vec::new(), Vec::new());
    for (along, way, digit) in [(0, (1, 0), 1), (1, (0, 1), 3)] {
        let edge = |place| plan.step(place, way).map_or(0, |_| (plan[place] as u8 - b'0') / digit % 3);
        for place in plan.places().filter(|&place| edge(place) > 0) {
            let start = format!("{} {} {along}", left + place.0, bottom + place.1);
            if plan.step(place, (-way.0, -way.1)).is_none_or(|before| edge(before) == 0) {
                let line = std::iter::successors(Some(place), |&at| plan.step(at, way));
                walls.push(format!("{start} {}\n", line.take_while(|&at| edge(at) > 0).count()));
            }
            doors.extend((edge(place) == 1).then(|| start + "\n"));
        }
    }
    dice.require(!walls.is_empty());
    let (x, y) = dice.place(&plan, '8');
    let mut nemo = [left + x, bottom + y];
    if dice.chance(0.15) {
        nemo[dice.number(0..=1)] = dice.pick(&[0, 199, 200, 1000, 1_000_000]);
    }
    let nemo = nemo.iter().map(|whole| format!("{whole}.{}", dice.pick(&["5", "1", "9", "99"]))).join(" ");
    format!("{} {}\n{}{}{nemo}\n", walls.len(), doors.len(), walls.concat(), doors.concat())
}

fn solve(input: &mut Reader) -> Result<String> {
    // The doors to pass, if there is a way, over each cell's edges from its corner along x and along y.
    let mut edges = Grid::from_fn(SIDE, SIDE, |_| [Some(0); 2]);
    let [walls, doors] = input.numbers()?;
    for index in 0..walls + doors {
        let [x, y, along] = input.numbers()?;
        let (length, cost) = if index < walls { (input.number()?, None) } else { (1, Some(1)) };
        for step in 0..length {
            let place = edges.step((x, y), if along == 0 { (step, 0) } else { (0, step) });
            edges[place.context("a wall is out of range")?][along.min(1)] = cost;
        }
    }
    let mut line = || anyhow::Ok((input.number::<f64>()? as usize).min(SIDE - 1));
    let (nemo, edges, mut unseen) = ((line()?, line()?), &edges, edges.map(|_| true));
    let moves = |from| {
        edges.around(from).filter_map(move |to| Some((to, edges[to.max(from)][usize::from(to.0 != from.0)]?)))
    };
    let is_outside = |(x, y)| [x, y].iter().any(|&line| line == 0 || line == SIDE - 1);
    Ok(length_or(least_cost(nemo, |place| take(&mut unseen[place]), moves, is_outside), "-1"))
}
