//! The quickest way out of a maze in three dimensions.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::search::fewest_steps;
use crate::{Dice, Jury, Picture, Reader};

pub const JURY: Jury = Jury::closed_by("0 0 0", generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let (depth, rows, columns) = (input.within(1..=30)?, input.within(1..=30)?, input.within(1..=30)?);
    input.maze(depth * rows, columns, ".#", "SE").map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let outline = dice.sketch(1..=30, 1..=30, '.').finish();
    let (rows, columns) = (outline.rows, outline.columns);
    let mut layers =
        dice.list(1..=30, |dice| dice.sketch(rows..=rows, columns..=columns, '.').walls('#').finish());
    let [start, exit] = [(); 2].map(|()| (dice.number(0..=layers.len() - 1), dice.place(&outline, '.')));
    dice.require(start != exit && layers.iter().all(|layer| (layer.rows, layer.columns) == (rows, columns)));
    layers[start.0][start.1] = 'S';
    layers[exit.0][exit.1] = 'E';
    format!("{} {rows} {columns}\n{}\n", layers.len(), layers.iter().join("\n"))
}

fn solve(input: &mut Reader) -> Result<String> {
    let [depth, rows, columns] = input.numbers()?;
    let layers: Vec<Picture> = (0..depth).map(|_| input.picture(rows, columns)).try_collect()?;
    let start = (0..depth).find_map(|layer| Some((layer, layers[layer].find('S').ok()?)));
    let mut unseen = layers.iter().map(|layer| layer.map(|cell| cell != '#')).collect_vec();
    let minutes = fewest_steps(
        start.context("a dungeon has no `S`")?,
        |(layer, place)| layer < depth && std::mem::take(&mut unseen[layer][place]),
        |(layer, place)| {
            let level = layers[layer].around(place).map(move |next| (layer, next));
            level.chain([(layer.wrapping_sub(1), place), (layer + 1, place)])
        },
        |(layer, place)| layers[layer][place] == 'E',
    );
    Ok(match minutes {
        Some(minutes) => format!("Escaped in {minutes} minute(s).\n"),
        None => "Trapped!\n".to_owned(),
    })
}
