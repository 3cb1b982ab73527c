//! The ways in which each digit can lie in the five patches.

use search_core::prelude::*;

/// The cells that matter. A solution scores `BASE` plus their digits, and those of the `CORNERS` once more.
const PATCHES: [&[usize]; 5] = [&[40], &[0, 1, 9, 10], &[8, 7, 17, 16], &[72, 73, 63, 64], &[80, 79, 71, 70]];
const CORNERS: u128 = 1 | 1 << 8 | 1 << 72 | 1 << 80;
const ALL_WEIGHT: usize = 1 + 4 * 4 + 4;
/// All cells score 6, and the middle squares of side 7, 5 and 3 score 1 more. Less the patches, those
/// hold 5, 1 and 1 times 45.
pub const BASE: usize = (6 * 9 + 5 + 1 + 1) * 45;

/// Where one digit is in each patch, if it is there at all.
#[derive(Default)]
pub struct Placing {
    pub cells: u128,
    pub choices: Vec<usize>,
    /// How many times the digit counts.
    pub weight: usize,
}

fn weight_of(cells: u128) -> usize {
    (cells.count_ones() + (cells & CORNERS).count_ones()) as usize
}

/// The choice of writing a digit in a cell. To keep it out of a patch, write it in the cell `81 + patch`.
fn choice(cell: usize, digit: usize) -> usize {
    9 * cell + digit - 1
}

/// A choice fills its cell, and uses up its digit in a row, a column, a box and any patch.
fn items_of(choice: usize) -> Vec<usize> {
    let (cell, digit) = (choice / 9, choice % 9);
    let (row, column) = (cell / 9, cell % 9);
    let in_patch = |patch: usize| 324 + 9 * patch + digit;
    if cell >= 81 {
        return vec![in_patch(cell - 81)];
    }
    let square = row / 3 * 3 + column / 3;
    let mut items = vec![cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * square + digit];
    items.extend(PATCHES.iter().position(|cells| cells.contains(&cell)).map(in_patch));
    items
}

pub struct Sudoku {
    rules: ExactCover,
    clues: Vec<usize>,
}

impl Sudoku {
    pub fn new(digits: &[usize]) -> Sudoku {
        let clues = (0..81).filter(|&cell| digits[cell] > 0).map(|cell| choice(cell, digits[cell])).collect();
        Sudoku { rules: exact_cover(4 * 81 + 5 * 9, (0..9 * (81 + 5)).map(items_of)), clues }
    }

    /// Whether some solution has all these `choices`.
    pub fn allows(&self, choices: &[usize]) -> bool {
        self.rules.solutions_with([&self.clues, choices].concat()).next().is_some()
    }

    /// The clues and the `choices`, and the rest of a solution if they are the last.
    pub fn picture(&self, choices: &[usize], is_last: bool) -> String {
        let written = [&self.clues, choices].concat();
        let solution = if is_last { self.rules.solutions_with(written.clone()).next() } else { None };
        let mut digits = vec!['.'; 81];
        for choice in solution.unwrap_or(written).into_iter().filter(|choice| choice / 9 < 81) {
            digits[choice / 9] = char::from(b'1' + (choice % 9) as u8);
        }
        let after = |cell: usize| match cell + 1 {
            27 | 54 => "\n\n",
            count if count % 9 == 0 => "\n",
            count if count % 3 == 0 => "|",
            _ => "",
        };
        (0..81).map(|cell| format!("{}{}", digits[cell], after(cell))).collect()
    }

    /// Those that some solution has. The heaviest come first.
    pub fn placings(&self, digit: usize) -> Vec<Placing> {
        let mut placings = vec![Placing::default()];
        for (patch, cells) in PATCHES.iter().enumerate() {
            for earlier in std::mem::take(&mut placings) {
                for &cell in cells.iter().chain(&[81 + patch]) {
                    let cells = earlier.cells | u128::from(cell < 81) << cell;
                    let choices = [&earlier.choices[..], &[choice(cell, digit)]].concat();
                    placings.push(Placing { cells, choices, weight: weight_of(cells) });
                }
            }
            placings.retain(|placing| self.allows(&placing.choices));
        }
        placings.sort_unstable_by_key(|placing| std::cmp::Reverse(placing.weight));
        placings
    }
}

/// The most that the digits from 1 on, which have these `placings`, can score in the cells that are not `taken`.
/// Each gets the least weight that it can have, and the rest goes to the highest digits that can take it.
pub fn most_points(placings: &[Vec<Placing>], taken: u128) -> Option<usize> {
    let is_free = |placing: &&Placing| placing.cells & taken == 0;
    let (mut left, mut points, mut lightest) = (ALL_WEIGHT - weight_of(taken), 0, [0; 9]);
    for (at, placings) in placings.iter().enumerate() {
        lightest[at] = placings.iter().rfind(is_free)?.weight;
        left = left.checked_sub(lightest[at])?;
    }
    for (at, placings) in placings.iter().enumerate().rev() {
        let more = left.min(placings.iter().find(is_free)?.weight - lightest[at]);
        points += (at + 1) * (lightest[at] + more);
        left -= more;
    }
    if left == 0 {
        Some(points)
    } else {
        None
    }
}
