//! Luogu P1074, 靶形数独: the solution of a sudoku that scores most on a target.
//!
//! There can be billions of solutions. But every row, column and box adds up to 45, so two solutions
//! differ in score only by the centre and by a 2x2 patch in each corner. Branch and bound fills those
//! five patches, best first, and exact cover says whether the rest can still be filled.

use search_core::prelude::*;

/// The cells that matter, each with its weight. A solution scores `BASE` plus their weighted digits.
const PATCHES: [&[(usize, usize)]; 5] = [
    &[(40, 1)],
    &[(0, 2), (1, 1), (9, 1), (10, 1)],
    &[(8, 2), (7, 1), (17, 1), (16, 1)],
    &[(72, 2), (73, 1), (63, 1), (64, 1)],
    &[(80, 2), (79, 1), (71, 1), (70, 1)],
];
/// All cells score 6, and the middle squares of side 7, 5 and 3 score 1 more. Less the patches, those
/// hold 5, 1 and 1 times 45.
const BASE: usize = (6 * 9 + 5 + 1 + 1) * 45;

fn main() {
    run(solve)
}

/// Option `9 * cell + digit - 1` fills a cell, and uses up the digit in a row, a column and a box.
fn items_of(option: usize) -> [usize; 4] {
    let (cell, digit) = (option / 9, option % 9);
    let (row, column) = (cell / 9, cell % 9);
    let square = row / 3 * 3 + column / 3;
    [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * square + digit]
}

/// The ways to fill a patch that some solution has, as their points and options. The best come first.
fn fillings(patch: &[(usize, usize)], fits: impl Fn(&[usize]) -> bool) -> Vec<(usize, Vec<usize>)> {
    let mut ways = vec![(0, Vec::new())];
    for &(cell, weight) in patch {
        for (points, options) in std::mem::take(&mut ways) {
            for digit in 1..=9 {
                ways.push((points + weight * digit, [&options[..], &[9 * cell + digit - 1]].concat()));
            }
        }
        ways.retain(|(_, options)| fits(options));
    }
    ways.sort_unstable_by_key(|&(points, _)| std::cmp::Reverse(points));
    ways
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let digits: Vec<usize> = input.list(81, "a digit", 0..=9)?;
    let given = (0..81).filter(|&cell| digits[cell] > 0);
    let clues: Vec<usize> = given.map(|cell| 9 * cell + digits[cell] - 1).collect();
    let sudoku = exact_cover(4 * 81, (0..9 * 81).map(items_of));
    let fits = |options: &[usize]| sudoku.solutions_with([&clues, options].concat()).next().is_some();
    if !fits(&[]) {
        output.line(-1);
        return Ok(());
    }
    let ways: Vec<_> = PATCHES.iter().map(|patch| fillings(patch, fits)).collect();
    // The score with one way picked for each patch, or 0 if a patch has run out of ways.
    let score = |picks: [usize; 5]| {
        let points = ways.iter().zip(&picks).map(|(ways, &pick)| ways.get(pick).map(|way| way.0));
        points.sum::<Option<usize>>().map_or(0, |points| BASE + points)
    };
    // A state is the number of patches filled, their options, and the best way left for each patch.
    let best =
        branch_and_bound((0, Vec::new(), [0; 5]), 0, |&(filled, ref options, mut picks), best, next| {
            let with = |patch: usize, pick: usize| [&options[..], &ways[patch][pick].1].concat();
            for patch in filled..5 {
                while score(picks) > *best && !fits(&with(patch, picks[patch])) {
                    picks[patch] += 1;
                }
            }
            if filled == 5 {
                *best = score(picks).max(*best);
            } else if score(picks) > *best {
                next.push((filled + 1, with(filled, picks[filled]), picks));
                picks[filled] += 1;
                next.push((filled, options.clone(), picks));
            }
        });
    output.line(best);
    Ok(())
}
