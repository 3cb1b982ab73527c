//! Can four pieces reach a layout in eight moves? Most targets lie near that bound, on either side.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};

use crate::floor::{DIRECTIONS, Place};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(3000).with_validator(validate);

type Layout = [Place; 4];

fn moved(mut layout: Layout, piece: usize, (down, right): (isize, isize)) -> Option<Layout> {
    let step = |(row, column): Place| (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    let next = step(layout[piece]);
    let to = if layout.contains(&next) { step(next) } else { next };
    let is_free = (1..=8).contains(&to.0) && (1..=8).contains(&to.1) && !layout.contains(&to);
    layout[piece] = to;
    is_free.then_some(layout)
}

fn validate(input: &mut Reader) -> Result<()> {
    for _ in 0..2 {
        ensure!(input.several(8, 1..=8)?.chunks(2).all_unique(), "two pieces share a square");
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    // Pieces that start close together can jump, and moves that keep to two ways seldom undo each other.
    let spread = dice.pick(&[2, 3, 8]);
    let corner = [(); 2].map(|()| dice.number(1..=9 - spread));
    let start = [(); 4].map(|()| corner.map(|least| dice.number(least..=least + spread - 1)).into());
    dice.require(start.iter().all_unique());
    let ways = [dice.pick(&DIRECTIONS[..2]), dice.pick(&DIRECTIONS[2..])];
    let mut target = start;
    let moves = if dice.chance(0.2) { dice.number(0..=30) } else { dice.number(7..=13) };
    for _ in 0..moves {
        target = moved(target, dice.number(0..=3), dice.pick(&ways)).unwrap_or(target);
    }
    target.rotate_left(dice.number(0..=3));
    let line = |layout: Layout| layout.iter().map(|(row, column)| format!("{row} {column}")).join(" ");
    format!("{}\n{}\n", line(start), line(target))
}

fn within_four_moves(start: Layout) -> HashSet<Layout> {
    let sorted = |mut layout: Layout| {
        layout.sort();
        layout
    };
    let mut reached = HashSet::from([sorted(start)]);
    for _ in 0..4 {
        for (layout, piece, way) in iproduct!(Vec::from_iter(reached.clone()), 0..4, DIRECTIONS) {
            reached.extend(moved(layout, piece, way).map(sorted));
        }
    }
    reached
}

/// Every move can be undone, so the two ends may meet in the middle.
fn solve(input: &mut Reader) -> Result<String> {
    let mut layout = || {
        let [a, b, c, d, e, f, g, h] = input.numbers()?;
        let layout = [(a, b), (c, d), (e, f), (g, h)];
        ensure!(layout.iter().all_unique(), "two pieces share a square");
        Ok(within_four_moves(layout))
    };
    Ok(if layout()?.is_disjoint(&layout()?) { "NO\n" } else { "YES\n" }.to_owned())
}
