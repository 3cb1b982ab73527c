//! The fewest straight segments that link two cards. Pairs name only cards, as the statement says.

use anyhow::{Result, ensure};

use crate::floor::Floor;
use crate::game::fewest_segments;
use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0 0", generate, solve).with_bulk(150);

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
