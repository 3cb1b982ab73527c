//! The best score of a sudoku on a target, by scoring every solution.
//!
//! No official test has clues that clash, and most programs that pass do not look for them. So they are left out.

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};

use crate::sudoku::{self, Board};
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::single(generate, solve).with_attempts(1500).with_validator(validate);

const FEWEST_CLUES: usize = 24;

fn validate(input: &mut Reader) -> Result<()> {
    let board = read(input)?;
    let clues = board.iter().filter(|&&digit| digit > 0).count();
    ensure!(clues >= FEWEST_CLUES, "there are fewer than {FEWEST_CLUES} clues");
    ensure!(!sudoku::clues_clash(&board), "a row, column or box has a digit twice");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let blanks = if dice.chance(0.5) { 81 - FEWEST_CLUES } else { dice.size(0..=81 - FEWEST_CLUES) };
    let most = dice.size(1..=2000);
    let mut board = sudoku::puzzle(&mut crate::random(dice.number(0..=1_000_000) as u64), blanks, most);
    // A stray digit that clashes with no clue often leaves no solution, which only a search shows.
    if dice.chance(0.25) {
        let with_stray = |(cell, digit): (usize, usize)| {
            let mut fuller = board;
            fuller[cell] = digit;
            (board[cell] == 0 && !sudoku::clues_clash(&fuller)).then_some(fuller)
        };
        let fuller_boards = iproduct!(0..81, 1..=9).filter_map(with_stray).collect_vec();
        if !fuller_boards.is_empty() {
            board = dice.pick(&fuller_boards);
        }
    }
    board.chunks(9).map(|row| row.iter().join(" ") + "\n").collect()
}

fn read(input: &mut Reader) -> Result<Board> {
    let board: Board = input.numbers()?;
    ensure!(board.iter().all(|&digit| digit <= 9), "a cell holds more than 9");
    Ok(board)
}

fn score(board: &Board) -> usize {
    let ring = |cell: usize| (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4));
    (0..81).map(|cell| board[cell] * (10 - ring(cell))).sum()
}

fn solve(input: &mut Reader) -> Result<String> {
    let (board, mut best) = (read(input)?, None);
    sudoku::solutions(board, |full| {
        best = best.max(Some(score(full)));
        true
    });
    Ok(best.map_or("-1\n".to_owned(), |best| format!("{best}\n")))
}
