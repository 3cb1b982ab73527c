//! Luogu P4363, 一双木棋: by how much the first player wins, if both fill the board as well as they can.
//!
//! The filled cells form a staircase. A state is its outline from the bottom left corner to the top right,
//! with a 1 for each step up and a 0 for each step right. Filling a cell turns "up, right" into "right, up".

use search_core::prelude::*;

const LONGEST_SIDE: usize = 12;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(LONGEST_SIDE)?;
    let gains: [Matrix<i32>; 2] = [input.numbers(size, "a gain", ..)?, input.numbers(size, "a gain", ..)?];
    let steps = size.rows + size.columns;
    // How far the player to move gets ahead from here on. The outline tells who that is, so it is only a label.
    let mut lead =
        memoised(Labelled(Subsets::of(size.rows, steps)), |&(outline, player): &(u32, usize), go| {
            let corners = outline & !(outline >> 1) & !(1 << (steps - 1));
            let leads = bits_of(corners.into()).map(|step| {
                let ups = (outline & ((1 << step) - 1)).count_ones() as usize;
                let cell = Cell::new((size.rows - 1 - ups) as isize, (step - ups) as isize);
                i64::from(gains[player][cell]) - go.to((outline ^ 0b11 << step, 1 - player))
            });
            leads.max().unwrap_or(0)
        });
    output.line(lead.of(((1 << size.rows) - 1, 0)));
    Ok(())
}
