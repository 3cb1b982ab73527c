//! Luogu P4929, 舞蹈链: choose rows of a matrix that together have exactly one 1 in each column.
//!
//! This is exact cover itself. The columns are the items, and each row is an option.

use search_core::prelude::*;

const MAX_SIDE: usize = 4096;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size(MAX_SIDE)?;
    let mut rows = vec![Vec::new(); size.rows];
    for ones in &mut rows {
        for column in 0..size.columns {
            if input.read("an entry", 0..=1_u8)? == 1 {
                ones.push(column);
            }
        }
    }
    let cover = exact_cover(size.columns, &rows);
    let mut solutions = cover.solutions();
    looks_like!(
        solutions,
        |chosen| ("rows {", Spaced(chosen.iter().map(|row| row + 1)), "}"),
        picture(size, &rows, chosen)
    );
    let numbers = solutions.next().map(|chosen| Spaced(chosen.into_iter().map(|row| row + 1)));
    output.line_or(numbers, "No Solution!");
    Ok(())
}

/// The ones of the matrix, which are filled in if their row is `chosen`.
fn picture(size: Size, rows: &[Vec<usize>], chosen: &[usize]) -> String {
    board_of(size, |cell| match rows[cell.row as usize].binary_search(&(cell.column as usize)) {
        Ok(_) if chosen.contains(&(cell.row as usize)) => '■',
        Ok(_) => '1',
        Err(_) => '.',
    })
}
