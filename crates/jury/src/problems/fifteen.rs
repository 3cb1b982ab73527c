//! The fewest slides that solve the 15-puzzle, by IDA* with the tiles' distances from home.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::sliding::{beside, can_be_solved, hole, scrambled};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    ensure!(solve(input)?.trim().parse::<usize>()? <= 45, "the board needs more than 45 slides");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    scrambled(dice, 4, 45).chunks(4).map(|row| row.iter().join(" ") + "\n").collect()
}

fn distance(tile: usize, cell: usize) -> usize {
    if tile == 0 { 0 } else { ((tile - 1) / 4).abs_diff(cell / 4) + ((tile - 1) % 4).abs_diff(cell % 4) }
}

fn is_within(board: &mut [usize; 16], [hole, before]: [usize; 2], needed: usize, left: usize) -> bool {
    if needed == 0 || needed > left {
        return needed == 0;
    }
    (0..4).filter_map(|way| beside(4, hole, way)).filter(|&cell| cell != before).any(|cell| {
        let needed = needed + distance(board[cell], hole) - distance(board[cell], cell);
        board.swap(hole, cell);
        let is_solved = is_within(board, [cell, hole], needed, left - 1);
        board.swap(hole, cell);
        is_solved
    })
}

fn solve(input: &mut Reader) -> Result<String> {
    let mut board: [usize; 16] = input.numbers()?;
    ensure!(board.into_iter().sorted().eq(0..16), "the tiles must be 0 to 15");
    ensure!(can_be_solved(&board), "the board cannot be solved");
    let (hole, needed) = (hole(&board), (0..16).map(|cell| distance(board[cell], cell)).sum());
    let mut slides = needed;
    while !is_within(&mut board, [hole, hole], needed, slides) {
        slides += 2;
    }
    Ok(format!("{slides}\n"))
}
