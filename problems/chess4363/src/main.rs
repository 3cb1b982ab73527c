//! Luogu P4363, 一双木棋: by how much the first player wins, if both fill the board as well as they can.
//!
//! The filled cells form a staircase. A state is its outline from the bottom left corner to the top right,
//! with a 1 for each step up and a 0 for each step right. Filling a cell turns "up, right" into "right, up".

use search_core::prelude::*;

const LONGEST_SIDE: usize = 13;
/// So much on every cell still fits in an `i32`.
const MOST_GAIN: i32 = 10_000_000;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(LONGEST_SIDE)?;
    let mut read_gains = || input.numbers(size, "a gain", -MOST_GAIN..=MOST_GAIN);
    let gains = [read_gains()?, read_gains()?];
    let steps = size.rows + size.columns;
    // The outline tells whose turn it is, so that is only a label.
    let positions = Labelled(Subsets::of(size.rows, steps));
    // How far the player to move gets ahead from here on.
    let mut lead = memoised(positions, move |&(outline, player): &(u32, usize), go| {
        looks_like!(go, board_of(size, |cell| look_of(cell, size, outline, &gains)));
        let corners = outline & !(outline >> 1) & !(1 << (steps - 1));
        if corners == 0 {
            return 0;
        }
        let leads = bits_of(corners.into()).map(|step| {
            let ups = (outline & ((1 << step) - 1)).count_ones() as usize;
            let cell = Cell::new((size.rows - 1 - ups) as isize, (step - ups) as isize);
            gains[player][cell] - go.to((outline ^ 0b11 << step, 1 - player))
        });
        leads.fold(i32::min_value(), i32::max)
    });
    output.line(lead.of(((1 << size.rows) - 1, 0)));
    Ok(())
}

/// A filled cell is dark. Any other has its gains for both players.
fn look_of(cell: Cell, size: Size, outline: u32, gains: &[Matrix<i32>]) -> String {
    let ups = size.rows - 1 - cell.row as usize;
    match bits_of(outline.into()).nth(ups) {
        Some(step) if ups + (cell.column as usize) < step => "#".to_owned(),
        _ => format!("{}/{}", gains[0][cell], gains[1][cell]),
    }
}
