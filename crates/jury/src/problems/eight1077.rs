//! Moves that solve the 8-puzzle. Any are right, however many.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::sliding::{WAYS, beside, can_be_solved, goal, hole, scrambled};
use crate::{Dice, Jury, Reader, Ruling};

pub const JURY: Jury = Jury::single(generate, solve).with_checker(check).with_validator(validate);

type Board = Vec<usize>;

fn validate(input: &mut Reader) -> Result<()> {
    // Programs that pass on the judge may read just one line.
    let mut line = Reader::new(input.line());
    ensure!(line.clone().picture(1, 9).is_ok(), "the nine tiles must be on one line");
    ensure!(read(&mut line)? != goal(3), "the board is in order");
    ensure!(line.is_at_end(), "there are more than nine tiles");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let mut board = scrambled(dice, 3, 200);
    // Swapping two tiles leaves no way.
    if dice.chance(0.2) {
        let first = if hole(&board) < 2 { 2 } else { 0 };
        board.swap(first, first + 1);
    }
    // The statement does not say what to print for no moves.
    dice.require(board != goal(3));
    board.iter().join(" ").replace('0', "x") + "\n"
}

fn read(input: &mut Reader) -> Result<Board> {
    let tile = |_| Ok(input.word()?.replace('x', "0").parse()?);
    let board: Board = (0..9).map(tile).collect::<Result<_>>()?;
    ensure!(board.iter().copied().sorted().eq(0..9), "the tiles must be 1 to 8 and x");
    Ok(board)
}

fn moved(board: &Board, way: usize) -> Option<Board> {
    let mut moved = board.clone();
    moved.swap(hole(board), beside(3, hole(board), way)?);
    Some(moved)
}

/// The first move towards the goal from each board that has one, by a search from the goal.
static FIRST_MOVES: LazyLock<HashMap<Board, Option<usize>>> = LazyLock::new(|| {
    let (mut todo, mut first_moves) = (VecDeque::from([goal(3)]), HashMap::from([(goal(3), None)]));
    while let Some(board) = todo.pop_front() {
        for (way, next) in (0..4).filter_map(|way| Some((way, moved(&board, way)?))) {
            first_moves.entry(next).or_insert_with_key(|next| {
                todo.push_back(next.clone());
                Some(way ^ 1)
            });
        }
    }
    first_moves
});

fn solve(input: &mut Reader) -> Result<String> {
    let (mut board, mut moves) = (read(input)?, String::new());
    if !FIRST_MOVES.contains_key(&board) {
        return Ok("unsolvable\n".to_owned());
    }
    while let Some(way) = FIRST_MOVES[&board] {
        moves.push(WAYS[way]);
        board = moved(&board, way).expect("the search made this move backwards");
    }
    Ok(moves + "\n")
}

fn check(input: &str, output: &str) -> Result<Ruling> {
    let (mut board, output) = (read(&mut Reader::new(input))?, output.trim());
    match (can_be_solved(&board), output == "unsolvable") {
        (false, true) => return Ok(Ruling::Accepted),
        (false, false) => return Ok(Ruling::Wrong("the output must be `unsolvable`".to_owned())),
        (true, true) => return Ok(Ruling::Wrong("the board can be solved".to_owned())),
        (true, false) => {}
    }
    for (name, number) in output.chars().filter(|name| !name.is_whitespace()).zip(1..) {
        match WAYS.iter().position(|&way| way == name).and_then(|way| moved(&board, way)) {
            Some(next) => board = next,
            None => {
                return Ok(Ruling::Wrong(format!(
                    "move {number}, `{}`, cannot be made",
                    name.escape_debug()
                )));
            }
        }
    }
    Ok(if board != goal(3) {
        Ruling::Wrong("the moves do not put the tiles in order".to_owned())
    } else if output.contains(char::is_whitespace) {
        Ruling::Presentation("the moves must have nothing between them".to_owned())
    } else {
        Ruling::Accepted
    })
}
