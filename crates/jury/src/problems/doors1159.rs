//! Can the treasure be reached, if a door needs every key of its letter?
//!
//! Sources disagree on a door that has no key, so each door here has one.

use anyhow::Result;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_bulk(5000);

fn generate(dice: &mut Dice) -> String {
    let kinds = dice.number(0..=5);
    let (doors, keys) = (&"ABCDE"[..kinds], &"abcde"[..kinds]);
    let maze = dice.sketch(2..=19, 2..=19, '.').walls('X').put(doors, 1..=2).put(keys, 1..=3).mark("SG");
    let lacks_key = |cell: char| "ABCDE".contains(cell) && maze.find(cell.to_ascii_lowercase()).is_err();
    format!("{} {}\n{}", maze.rows, maze.columns, maze.map(|cell| if lacks_key(cell) { '.' } else { cell }))
}

/// Floods again and again, each time opening the doors whose keys were all reached.
fn solve(input: &mut Reader) -> Result<String> {
    let [rows, columns] = input.numbers()?;
    let maze = input.picture(rows, columns)?;
    let (start, treasure) = (maze.find('S')?, maze.find('G')?);
    let mut shut = vec!['A', 'B', 'C', 'D', 'E'];
    loop {
        let region = maze.map(|cell| cell != 'X' && !shut.contains(&cell)).region(start);
        let were_shut = shut.len();
        shut.retain(|door| {
            let key = door.to_ascii_lowercase();
            let held = region.iter().filter(|&&place| maze[place] == key).count();
            held == 0 || held < maze.all(key).count()
        });
        if shut.len() == were_shut {
            return Ok(if region.contains(&treasure) { "YES\n" } else { "NO\n" }.to_owned());
        }
    }
}
