//! Can the treasure be reached, if a door needs every key of its letter?
//!
//! Some mazes are one corridor, to catch programs that give up after so many steps. Either the walk goes from
//! end to end for each key, or all five doors stand by the start and wait for keys from the far end.

use anyhow::{Result, ensure};

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_bulk(5000).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let maze = input.sized_maze(2..=19, ".XABCDEabcde", "SG")?;
    for door in 'A'..='E' {
        let (doors, keys) = (maze.all(door).count(), maze.all(door.to_ascii_lowercase()).count());
        ensure!(doors <= 1, "there is more than one door `{door}`");
        ensure!(doors <= keys, "the door `{door}` has no key");
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let kinds = dice.number(0..=5);
    let (doors, keys) = (&"ABCDE"[..kinds], &"abcde"[..kinds]);
    let (goes_to_and_fro, has_far_keys) = (dice.chance(0.1), dice.chance(0.1));
    let most_keys = if dice.chance(0.1) { 40 } else { 3 };
    let sketch = dice.sketch(2..=19, 2..=19, '.');
    let sketch = if goes_to_and_fro {
        sketch.corridor('X', "eDcBa", "GEdCbAS")
    } else if has_far_keys {
        sketch.corridor('X', "abcde", "GAS").beside('S', 'X', "BCDE")
    } else {
        sketch.walls('X').put(doors, 1..=1).put(keys, 1..=most_keys)
    };
    let maze = sketch.mark("SG");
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
