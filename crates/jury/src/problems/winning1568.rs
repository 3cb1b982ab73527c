//! The first cell from which x wins, by minimax with a memo. Most boards are well filled, since it is there
//! that x has wins, and often a slow one before a quick one.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Dice, Jury, Reader};

pub const JURY: Jury =
    Jury::closed_by("$", generate, solve).with_attempts(1500).with_bulk(300).with_validator(validate);

type Board = [u8; 16];

/// The first cell of each line, and the step to its next.
const LINES: [(usize, usize); 10] =
    [(0, 1), (4, 1), (8, 1), (12, 1), (0, 4), (1, 4), (2, 4), (3, 4), (0, 5), (3, 3)];

fn has_won(board: &Board, player: u8) -> bool {
    LINES.iter().any(|(first, step)| (0..4).all(|nth| board[first + nth * step] == player))
}

fn board_of(cells: &[char]) -> Board {
    std::array::from_fn(|cell| cells[cell] as u8)
}

fn validate(input: &mut Reader) -> Result<()> {
    ensure!(input.word()? == "?", "a case must start with `?`");
    let picture = input.maze(4, 4, ".xo", "")?;
    let (board, moves) = (board_of(&picture.cells), picture.all('x').count());
    ensure!(picture.all('o').count() == moves, "both players must have made as many moves");
    ensure!((2..=7).contains(&moves), "each player must have made 2 to 7 moves");
    ensure!(!has_won(&board, b'x') && !has_won(&board, b'o'), "a player has won already");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let (mut board, mut free) = ([b'.'; 16], (0..16).collect_vec());
    for _ in 0..dice.pick(&[2, 3, 4, 4, 5, 5, 5, 6, 6, 7]) {
        for player in *b"xo" {
            board[free.remove(dice.number(0..=free.len() - 1))] = player;
        }
    }
    dice.require(!has_won(&board, b'x') && !has_won(&board, b'o'));
    format!("?\n{}\n", board.chunks(4).map(String::from_utf8_lossy).join("\n"))
}

/// Whether x can force a win once `player` has taken `cell`.
fn x_wins_after(mut board: Board, cell: usize, player: u8, known: &mut HashMap<Board, bool>) -> bool {
    board[cell] = player;
    if has_won(&board, player) {
        return player == b'x';
    }
    if !board.contains(&b'.') {
        return false;
    }
    if let Some(&wins) = known.get(&board) {
        return wins;
    }
    let mut free = (0..16).filter(|&cell| board[cell] == b'.');
    let wins = match player {
        b'x' => free.all(|cell| x_wins_after(board, cell, b'o', known)),
        _ => free.any(|cell| x_wins_after(board, cell, b'x', known)),
    };
    known.insert(board, wins);
    wins
}

fn solve(input: &mut Reader) -> Result<String> {
    input.word()?;
    let (board, mut known) = (board_of(&input.picture(4, 4)?.cells), HashMap::new());
    let first = (0..16).find(|&cell| board[cell] == b'.' && x_wins_after(board, cell, b'x', &mut known));
    Ok(first.map_or("#####\n".to_owned(), |cell| format!("({},{})\n", cell / 4, cell % 4)))
}
