//! The fewest straight segments that link two cards. Pairs name only cards, as the statement says.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::floor::Floor;
use crate::game::fewest_segments;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_bulk(150).with_validator(validate);

fn validate(input: &mut Reader) -> Result<()> {
    let (columns, rows) = (input.within(1..=75)?, input.within(1..=75)?);
    input.line();
    let lines = (0..rows).map(|_| input.line()).collect_vec();
    let is_row = |line: &&str| line.len() == columns && line.chars().all(|cell| "X ".contains(cell));
    ensure!(lines.iter().all(is_row), "a row must have {columns} cells, each `X` or a space");
    while !input.closes_with("0 0 0 0") {
        let mut cell = || anyhow::Ok((input.within(1..=columns)?, input.within(1..=rows)?));
        let (a, b) = (cell()?, cell()?);
        let is_card = |(x, y): (usize, usize)| lines[y - 1].as_bytes()[x - 1] == b'X';
        ensure!(a != b && is_card(a) && is_card(b), "{a:?} and {b:?} are not two cards");
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let board = dice.sketch(1..=75, 1..=75, ' ').walls('X').finish();
    let mut case = format!("{} {}\n{board}", board.columns, board.rows);
    for [a, b] in dice.list(0..=20, |dice| [dice.place(&board, 'X'), dice.place(&board, 'X')]) {
        if a != b && board[a] == 'X' && board[b] == 'X' {
            case += &format!("{} {} {} {}\n", a.1 + 1, a.0 + 1, b.1 + 1, b.0 + 1);
        }
    }
    case + "0 0 0 0\n"
}

fn solve(input: &mut Reader) -> Result<String> {
    let [columns, rows] = input.numbers()?;
    input.line();
    let lines: Vec<Vec<char>> = (0..rows).map(|_| input.line().chars().collect()).collect();
    let board =
        Floor::from_fn(rows, columns, |(row, column)| !matches!(lines[row].get(column), Some('X' | 'x')));

    let (mut output, mut pair) = (format!("Board #{}:\n", input.case), 0);
    while !input.closes_with("0 0 0 0") {
        let mut card = || {
            let [x, y] = input.numbers()?;
            ensure!((1..=columns).contains(&x) && (1..=rows).contains(&y), "`{x} {y}` is off the board");
            Ok((y - 1, x - 1))
        };
        pair += 1;
        output += &match fewest_segments(&board, card()?, card()?) {
            Some(segments) => format!("Pair {pair}: {segments} segments.\n"),
            None => format!("Pair {pair}: impossible.\n"),
        };
    }
    Ok(output + "\n")
}
