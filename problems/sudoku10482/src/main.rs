//! Luogu P10482, Sudoku 2: fill in each sudoku.
//!
//! It is an exact cover. Option `9 * cell + digit` writes a digit in a cell, which fills that cell and
//! uses up the digit in a row, a column and a box. The rules are built once, and the clues are given.

use search_core::prelude::*;

fn main() {
    run(solve)
}

fn items_of(option: usize) -> [usize; 4] {
    let (cell, digit) = (option / 9, option % 9);
    let (row, column) = (cell / 9, cell % 9);
    let square = row / 3 * 3 + column / 3;
    [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * square + digit]
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let sudoku = exact_cover(4 * 81, (0..9 * 81).map(items_of));
    while !input.closes_with("end")? {
        let puzzle = input.characters(Size::new(1, 81), b".123456789")?;
        let clues = puzzle.values().iter().enumerate().filter(|&(_, &symbol)| symbol != b'.');
        let given = clues.map(|(cell, &digit)| 9 * cell + usize::from(digit - b'1'));
        let mut solutions = sudoku.solutions_with(given);
        looks_like!(solutions, |chosen| picture(&digits_of(chosen)));
        let chosen =
            solutions.next().ok_or_else(|| input.error("a sudoku with a solution", "one with none"))?;
        output.line(&digits_of(&chosen)[..]);
    }
    Ok(())
}

fn digits_of(options: &[usize]) -> [u8; 81] {
    let mut digits = [b'.'; 81];
    options.iter().for_each(|option| digits[option / 9] = b'1' + (option % 9) as u8);
    digits
}

/// With lines between the boxes.
fn picture(digits: &[u8]) -> Vec<u8> {
    let row = |row: &[u8]| (&row[..3], "|", &row[3..6], "|", &row[6..], "\n").to_bytes();
    digits
        .chunks(27)
        .map(|band| band.chunks(9).flat_map(row).collect())
        .collect::<Vec<Vec<u8>>>()
        .join(&b"\n"[..])
}
