//! OpenJudge 200, Solitaire: can four pieces reach a layout in eight moves?
//!
//! Every move can be taken back, so the search goes four moves from each end. The pieces are all
//! alike, so a layout lists their squares in order.

use search_core::prelude::*;

const BOARD: Size = Size::new(8, 8);

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (start, target) = (read_layout(input)?, read_layout(input)?);
    let search = from_both_ends(Hashed, start, target, |layout, next| {
        looks_like!(next, board_of(BOARD, |square| if layout.contains(&square) { '●' } else { '.' }));
        for (piece, &square) in layout.iter().enumerate() {
            for &step in &FOUR_WAYS {
                let landing =
                    if layout.contains(&(square + step)) { square + step + step } else { square + step };
                if BOARD.contains(landing) && !layout.contains(&landing) {
                    let mut moved = *layout;
                    moved[piece] = landing;
                    moved.sort_unstable();
                    next.push(moved);
                }
            }
        }
    });
    output.line(if search.within(8).is_some() { "YES" } else { "NO" });
    Ok(())
}

fn read_layout(input: &mut Input) -> Result<[Cell; 4]> {
    let mut layout = [Cell::new(-1, -1); 4];
    for piece in 0..4 {
        let square = Cell::new(input.read("a row", 1..=8)? - 1, input.read("a column", 1..=8)? - 1);
        if layout.contains(&square) {
            return Err(input.error("four different squares", "two pieces on one"));
        }
        layout[piece] = square;
    }
    layout.sort_unstable();
    Ok(layout)
}
