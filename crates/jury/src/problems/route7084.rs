//! The shortest route across a 5 by 5 maze. It is the only one of its length, though longer ones may exist.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::floor::{Floor, Place};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

const GOAL: Place = (4, 4);

fn validate(input: &mut Reader) -> Result<()> {
    let floor = input.grid(5, 5, |input| input.within(0..=1))?.map(|cell| cell == 0);
    let steps = floor.distance((0, 0), GOAL).context("there is no route")?;
    let by_way_of = |place| Some(floor.distance((0, 0), place)? + floor.distance(place, GOAL)?);
    let on_shortest = floor.places().filter(|&place| by_way_of(place) == Some(steps));
    ensure!(on_shortest.count() == steps + 1, "there is more than one shortest route");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let mut maze = dice.square(5..=5, '0').walls('1').finish();
    (maze[(0, 0)], maze[GOAL]) = ('0', '0');
    dice.require(only_shortest_route(&maze.map(|cell| cell == '0')).is_some());
    maze.lines().map(|row| row.iter().join(" ") + "\n").collect()
}

/// From each cell of such a route, exactly one step leads nearer to the goal.
fn only_shortest_route(floor: &Floor) -> Option<Vec<Place>> {
    let mut route = vec![(0, 0)];
    for left in (0..floor.distance((0, 0), GOAL)?).rev() {
        let nearer = floor.around(*route.last()?).filter(|&next| floor.distance(next, GOAL) == Some(left));
        route.push(nearer.exactly_one().ok()?);
    }
    Some(route)
}

fn solve(input: &mut Reader) -> Result<String> {
    let floor = input.picture(5, 5)?.map(|cell| cell == '0');
    let route =
        only_shortest_route(&floor).context("the maze has no route that is shorter than all others")?;
    Ok(route.iter().map(|(row, column)| format!("({row}, {column})\n")).collect())
}
