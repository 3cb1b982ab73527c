//! POJ 1568, Find the Winning Move: the first cell from which x can force four in a line.
//!
//! Alpha-beta on a bit for each cell. Only a win counts for x, so a draw is a win for o.

use search_core::prelude::*;

const SIZE: Size = Size::new(4, 4);
const LINES: [u16; 10] = [0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("$")? {
        input.read("the start of a case", '?'..='?')?;
        let board = input.characters(SIZE, b".xo")?;
        let all = |piece| board.cells_with(piece).map(|cell| 1 << SIZE.index_of(cell)).sum::<u16>();
        let game = best_play(Hashed, |&(x, o, x_moves): &(u16, u16, bool), turn| {
            mark_as!(turn, Dropped if !has_line(o) && is_hopeless(x, o, x_moves));
            looks_like!(turn, board_of(SIZE, |cell| piece_on(SIZE.index_of(cell), x, o)));
            if has_line(x) || has_line(o) || is_hopeless(x, o, x_moves) {
                return turn.ends(if has_line(x) == x_moves { 1 } else { -1 });
            }
            let taking = |cell: u16| if x_moves { (x | cell, o, false) } else { (x, o | cell, true) };
            bits_of(u64::from(!(x | o))).try_for_each(|free| turn.to(taking(1 << free)))
        });
        let (x, o) = (all(b'x'), all(b'o'));
        let cell = game.valued(-1..=1).first_winning_move((x, o, true)).map(|to| (to.0 ^ x).trailing_zeros());
        output.line_or(cell.map(|cell| ("(", cell / 4, ",", cell % 4, ")")), "#####");
    }
    Ok(())
}

fn piece_on(cell: usize, x: u16, o: u16) -> char {
    ['.', 'x', 'o'][usize::from((x >> cell & 1) + 2 * (o >> cell & 1))]
}

fn has_line(pieces: u16) -> bool {
    LINES.iter().any(|&line| line & !pieces == 0)
}

/// Erdős and Selfridge: a line that is open to x weighs 1, doubled for each x on it, so a full one weighs 16.
/// If o takes the heaviest cell, x's reply adds no more than o took away. A first move at most doubles the sum.
fn is_hopeless(x: u16, o: u16, x_moves: bool) -> bool {
    let weight: u32 = LINES.iter().map(|&line| u32::from(o & line == 0) << (x & line).count_ones()).sum();
    weight < if x_moves { 8 } else { 16 }
}
