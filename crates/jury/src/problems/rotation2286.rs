//! The fewest pulls that make the centre of a `#` alike, by IDA*: a pull brings in one block at most.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury = Jury::closed_by("0", generate, solve)
    .with_attempts(1500)
    .with_most_cases(30)
    .with_bulk(30)
    .with_validator(validate);

type Board = [u8; 24];

const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];
const LEFT: [usize; 7] = [0, 2, 6, 11, 15, 20, 22];
const RIGHT: [usize; 7] = [1, 3, 8, 12, 17, 21, 23];
const TOP: [usize; 7] = [4, 5, 6, 7, 8, 9, 10];
const BOTTOM: [usize; 7] = [13, 14, 15, 16, 17, 18, 19];
/// For the moves A to H: the line, and how many places on each cell finds its new block.
const PULLS: [([usize; 7], usize); 8] =
    [(LEFT, 1), (RIGHT, 1), (TOP, 6), (BOTTOM, 6), (RIGHT, 6), (LEFT, 6), (BOTTOM, 1), (TOP, 1)];
const UNDO: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];

fn pulled(board: Board, pull: usize) -> Board {
    let (mut pulled, (line, places)) = (board, PULLS[pull]);
    for at in 0..7 {
        pulled[line[at]] = board[line[(at + places) % 7]];
    }
    pulled
}

fn validate(input: &mut Reader) -> Result<()> {
    read(input).map(drop)
}

fn generate(dice: &mut Dice) -> String {
    let symbol = dice.pick(&[1, 2, 3]);
    let mut others = (1..=3).filter(|&other| other != symbol).flat_map(|other| [other; 8]).collect_vec();
    let mut board = [symbol; 24];
    for cell in (0..24).filter(|cell| !CENTRE.contains(cell)) {
        board[cell] = others.remove(dice.number(0..=others.len() - 1));
    }
    let pulls = dice.list(0..=200, |dice| dice.number(0..=7));
    pulls.into_iter().fold(board, pulled).iter().join(" ") + "\n"
}

/// The centre's symbol, if at most `left` more moves make it alike.
fn search(board: Board, left: usize, moves: &mut Vec<usize>) -> Option<u8> {
    let lacking = |symbol| CENTRE.iter().filter(|&&cell| board[cell] != symbol).count();
    match (1..=3).map(lacking).min()? {
        0 => return Some(board[CENTRE[0]]),
        needed if needed > left => return None,
        _ => {}
    }
    let undo = moves.last().map(|&last| UNDO[last]);
    for pull in (0..8).filter(|&pull| Some(pull) != undo) {
        moves.push(pull);
        if let Some(symbol) = search(pulled(board, pull), left - 1, moves) {
            return Some(symbol);
        }
        moves.pop();
    }
    None
}

fn read(input: &mut Reader) -> Result<Board> {
    let blocks: [usize; 24] = input.numbers()?;
    ensure!(
        blocks.into_iter().sorted().eq((8..32).map(|at| at / 8)),
        "there must be eight each of 1, 2 and 3"
    );
    Ok(blocks.map(|block| block as u8))
}

fn solve(input: &mut Reader) -> Result<String> {
    let (board, mut moves) = (read(input)?, Vec::new());
    let symbol = (0..).find_map(|most| search(board, most, &mut moves)).expect("the bounds have no end");
    let names: String = moves.iter().map(|&pull| char::from(b'A' + pull as u8)).collect();
    Ok(format!("{}\n{symbol}\n", if names.is_empty() { "No moves needed" } else { &names }))
}
