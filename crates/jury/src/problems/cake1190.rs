//! The least surface of a cake whose layers get narrower and lower. Most volumes near the least have no cake.

use anyhow::Result;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

const MOST_VOLUME: usize = 10_000;
/// Bailian allows 20, but no cake has over 13, and programs for other judges have room for fewer.
const MOST_LAYERS_MADE: usize = 15;

fn validate(input: &mut Reader) -> Result<()> {
    input.within(1..=MOST_VOLUME)?;
    input.within(1..=20).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let volume = dice.size(1..=MOST_VOLUME);
    let possible = (1..).take_while(|&layers| least_volume(layers) <= volume).count();
    let most = if dice.chance(0.1) { MOST_LAYERS_MADE } else { possible };
    format!("{volume}\n{}\n", dice.number(1..=most))
}

fn least_volume(layers: usize) -> usize {
    (1..=layers).map(|side| side.pow(3)).sum()
}

/// Tries each way to put `layers` of that `volume` on a layer of the radius and height `below`.
fn build(layers: usize, volume: usize, below: (usize, usize), area: usize, best: &mut usize) {
    if layers == 0 && volume == 0 {
        *best = area.min(*best);
    }
    if layers == 0 || volume < least_volume(layers) || area + 2 * volume / below.0 >= *best {
        return;
    }
    for radius in (layers..below.0).rev() {
        let top = if area == 0 { radius * radius } else { 0 };
        for height in (layers..below.1.min(volume / (radius * radius) + 1)).rev() {
            let own = radius * radius * height;
            if own * layers < volume {
                break;
            }
            build(layers - 1, volume - own, (radius, height), area + top + 2 * radius * height, best);
        }
    }
}

fn solve(input: &mut Reader) -> Result<String> {
    let [volume, layers] = input.numbers()?;
    let mut best = usize::MAX;
    build(layers, volume, (volume.isqrt() + 1, volume + 1), 0, &mut best);
    Ok(format!("{}\n", if best == usize::MAX { 0 } else { best }))
}
