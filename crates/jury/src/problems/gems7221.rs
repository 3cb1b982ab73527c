//! The least time to the princess with K kinds of gem, where portals cost nothing and may be walked over.
//!
//! Sources disagree on whether any K kinds will do, so a maze holds only the kinds below K.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::floor::Place;
use crate::search::{least_cost, length_or};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::counted(generate, solve)
    .with_attempts(2500)
    .with_bulk(10)
    .with_most_cases(10)
    .with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let (rows, columns, kinds) = (input.within(2..=200)?, input.within(2..=200)?, input.within(1..=5)?);
    let maze = input.maze(rows, columns, &format!(".#${}", &"01234"[..kinds]), "SE")?;
    ensure!(maze.all('$').count() <= 10, "there are more than ten portals");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let kinds = dice.size(1..=5);
    let most_portals = if dice.chance(0.6) { 4 } else { 10 };
    let sketch = dice.sketch(2..=200, 2..=200, '.').walls('#');
    let maze = sketch.put("$", 0..=most_portals).put(&"01234"[..kinds], 1..=2).mark("SE");
    let maze = maze.map(|cell| if "01234"[kinds..].contains(cell) { '.' } else { cell });
    format!("{} {} {kinds}\n{maze}", maze.rows, maze.columns)
}

fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns, kinds] = input.numbers()?;
    let maze = &input.picture(rows, columns)?;
    let portals = maze.all('$').collect_vec();
    let mut unseen = maze.map(|cell| [cell != '#'; 32]);
    let moves = |(place, gems): (Place, usize)| {
        let gem = |next| maze[next].to_digit(5).map_or(0, |kind| 1 << kind);
        let steps = maze.around(place).map(move |next| ((next, gems | gem(next)), 1));
        let exits = if maze[place] == '$' { &portals[..] } else { &[] };
        steps.chain(exits.iter().map(move |&exit| ((exit, gems), 0)))
    };
    let time = least_cost(
        (maze.find('S')?, 0),
        |(place, gems)| std::mem::take(&mut unseen[place][gems]),
        moves,
        |(place, gems)| maze[place] == 'E' && gems.count_ones() as usize >= kinds,
    );
    Ok(length_or(time, "oop!"))
}
