//! A castle's rooms and the largest of them. It has an outer wall, and two rooms or more.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Grid, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).stretched().with_validator(validate);

/// The bit of each wall, and the step that it bars: west, north, east and south.
const WALLS: [(usize, (isize, isize)); 4] = [(1, (0, -1)), (2, (-1, 0)), (4, (0, 1)), (8, (1, 0))];

fn validate(input: &mut Reader) -> Result<()> {
    let (rows, columns) = (input.within(1..=50)?, input.within(1..=50)?);
    let castle = input.grid(rows, columns, |input| input.within(0..=15))?;
    for (place, side) in castle.places().cartesian_product(0..4) {
        let ((bit, way), (facing, _)) = (WALLS[side], WALLS[(side + 2) % 4]);
        let is_walled = castle.step(place, way).is_none_or(|next| castle[next] & facing != 0);
        ensure!((castle[place] & bit != 0) == is_walled, "a wall of the cell at {place:?} has only one side");
    }
    ensure!(rooms(&castle).len() >= 2, "there is only one room");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    // A cell of the plan shows its wall to the west, to the south, or both.
    let (walls, share) = if dice.chance(0.1) { ("L", 0.95..=1.0) } else { ("|_L", 0.0..=1.0) };
    let plan = dice.sketch(1..=50, 1..=50, ' ').sprinkle(walls, share).finish();
    let castle = Grid::from_fn(plan.rows, plan.columns, |place| {
        let has_wall = |way| match (plan.step(place, way), way) {
            (None, _) => true,
            (_, (0, -1)) => "|L".contains(plan[place]),
            (Some(east), (0, 1)) => "|L".contains(plan[east]),
            (Some(north), (-1, 0)) => "_L".contains(plan[north]),
            _ => "_L".contains(plan[place]),
        };
        WALLS.iter().filter(|&&(_, way)| has_wall(way)).map(|(bit, _)| bit).sum()
    });
    dice.require(rooms(&castle).len() >= 2);
    format!(
        "{}\n{}\n{}\n",
        castle.rows,
        castle.columns,
        castle.lines().map(|row| row.iter().join(" ")).join("\n")
    )
}

/// The area of each room.
fn rooms(castle: &Grid<usize>) -> Vec<usize> {
    let (mut unseen, mut areas) = (castle.map(|_| true), Vec::new());
    for start in castle.places() {
        let (mut todo, mut area) = (vec![start], 0);
        while let Some(place) = todo.pop() {
            if std::mem::take(&mut unseen[place]) {
                area += 1;
                let open = WALLS.iter().filter(|&(bit, _)| castle[place] & bit == 0);
                todo.extend(open.filter_map(|&(_, way)| castle.step(place, way)));
            }
        }
        areas.extend((area > 0).then_some(area));
    }
    areas
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let areas = rooms(&input.grid(rows, columns, Reader::number)?);
    Ok(format!("{}\n{}\n", areas.len(), areas.iter().max().unwrap_or(&0)))
}
