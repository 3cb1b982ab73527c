//! Luogu P2324, 骑士精神: the fewest jumps into the hole that sort the knights, if at most 15.
//!
//! IDA*. The hole must visit each square whose knight is wrong, and it visits light and dark squares
//! in turn, so few jumps can be afforded. A search backwards from the goal gives the estimate.

use search_core::prelude::*;

/// A bit for each square with a black knight, and the square of the hole.
type Board = (u64, usize);

const SIZE: Size = Size::new(5, 5);
const GOAL: Board = (0b00000_10000_11000_11110_11111, 12);
const LIGHT: u64 = 0b10101_01010_10101_01010_10101;
/// Boards are too many for a byte each, so they share this many. It is a prime.
const SLOTS: usize = 65_521;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let jumps_from = |cell| SIZE.around(cell, &KNIGHT_MOVES).map(|to| 1 << SIZE.index_of(to)).sum();
    let jumps: Vec<u64> = SIZE.cells().map(jumps_from).collect();
    let slot = |(black, hole): Board| (black as usize * 25 + hole) % SLOTS;
    let backwards = fewest_steps(Hashed, GOAL, |&board, next| {
        next.extend(bits_of(jumps[board.1]).map(|from| jump(board, from)));
    });
    let mut near = GrowingDistances::of(0..SLOTS, backwards.reached().map(|(board, far)| (slot(board), far)));
    for _ in input.cases()? {
        let estimate = |&(board, _): &_| near.at_least(&slot(board));
        let search = deepening((read_board(input)?, 0u64), estimate, |&(board, last_hole), go| {
            looks_like!(go, picture(board));
            let knights = jumps[board.1] & !last_hole & affordable(board, go.moves_left());
            bits_of(knights).try_for_each(|from| go.to((jump(board, from), 1 << board.1)))
        });
        output.line_or(search.within(15).to_any(|&(board, _)| board == GOAL), -1);
    }
    Ok(())
}

fn jump((black, hole): Board, from: usize) -> Board {
    let knight = black >> from & 1;
    (black ^ knight << from ^ knight << hole, from)
}

/// The knights that may jump next, if exactly `left` jumps are to reach the goal.
fn affordable((black, hole): Board, left: usize) -> u64 {
    let wrong = ((black ^ GOAL.0) | 1 << GOAL.1) & !(1 << hole);
    let shade = if hole % 2 == 0 { LIGHT } else { !LIGHT };
    let spare = |visits: usize, shade: u64| visits as i32 - (wrong & shade).count_ones() as i32;
    let (spare_here, spare_there) = (spare(left / 2, shade), spare(left - left / 2, !shade));
    if left % 2 != hole % 2 || spare_here < 0 || spare_there < 0 {
        return 0;
    }
    // With no visit to spare on a shade, the jump must leave one wrong knight fewer on it.
    let right_here = if GOAL.0 >> hole & 1 == 1 { black } else { !black };
    (if spare_here == 0 { right_here } else { !0 }) & (if spare_there == 0 { wrong } else { !0 })
}

fn picture((black, hole): Board) -> String {
    board_of(SIZE, |cell| match SIZE.index_of(cell) {
        square if square == hole => '.',
        square if black >> square & 1 == 1 => '♞',
        _ => '♘',
    })
}

fn read_board(input: &mut Input) -> Result<Board> {
    let (mut black, mut hole, mut squares) = (0u64, 0u64, 0);
    while squares < SIZE.area() {
        let row: String = input.read("a row of the board", ..)?;
        if squares % 5 + row.len() > 5 || !row.bytes().all(|square| b"01*".contains(&square)) {
            return Err(input.error("rows of five of `01*`", ("`", row, "`")));
        }
        for square in row.bytes() {
            black |= u64::from(square == b'1') << squares;
            hole |= u64::from(square == b'*') << squares;
            squares += 1;
        }
    }
    if black.count_ones() != 12 || hole.count_ones() != 1 {
        return Err(input.error("12 knights of each colour and one `*`", "other numbers of them"));
    }
    Ok((black, hole.trailing_zeros() as usize))
}
