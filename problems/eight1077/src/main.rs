//! Bailian 1077, Eight: moves of the `x` that put the tiles of the 8-puzzle in order.
//!
//! A board is a permutation of nine things. Every move can be taken back, so search from both ends.

mod board;

use search_core::prelude::*;

use self::board::{can_be_solved, name_of, read_board, GOAL, HOLE};

const SIZE: Size = Size::new(3, 3);

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (boards, start) = (Labelled(Arrangements::among(9)), read_board(input)?);
    let search = from_both_ends(boards, (start, ' '), (GOAL, ' '), |&(board, _), next| {
        looks_like!(next, board_of(SIZE, |cell| name_of(board[SIZE.index_of(cell)])));
        let hole = board.iter().take_while(|&&tile| tile != HOLE).count();
        for &(way, name) in &[(RIGHT, 'r'), (LEFT, 'l'), (UP, 'u'), (DOWN, 'd')] {
            let cell = SIZE.cell_at(hole) + way;
            if SIZE.contains(cell) {
                let mut moved = board;
                moved.swap(hole, SIZE.index_of(cell));
                next.push((moved, name));
            }
        }
    });
    let route = if can_be_solved(start) { search.route() } else { None };
    let names = route.map(|route| route[1..].iter().map(|&(_, name)| name).collect::<String>());
    output.line_or(names, "unsolvable");
    Ok(())
}
