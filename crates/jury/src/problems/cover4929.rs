//! Rows of a matrix that have exactly one 1 in each column. Any such rows are right, in any order.

use anyhow::{Result, ensure};
use itertools::Itertools;
use rand::Rng;
use rand::seq::{SliceRandom, index};

use crate::{Dice, Jury, Reader, Ruling};

pub const JURY: Jury = Jury::single(generate, solve).with_checker(check).with_validator(validate);

const MOST_ONES: usize = 5000;
const NONE: &str = "No Solution!";

/// The columns in which a row has a 1.
type Row = Vec<usize>;

fn validate(input: &mut Reader) -> Result<()> {
    let (height, width) = (input.within(1..=500)?, input.within(1..=500)?);
    let ones: usize = input.several(height * width, 0..=1)?.iter().sum();
    ensure!(ones <= MOST_ONES, "there are more than {MOST_ONES} ones");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let (width, rows) = if dice.chance(0.03) { strip(dice) } else { scattered(dice) };
    let line = |row: &Row| (0..width).map(|column| u8::from(row.contains(&column))).join(" ") + "\n";
    format!("{} {width}\n{}", rows.len(), rows.iter().map(line).join(""))
}

/// Single columns and pairs of neighbours, which cover a strip in very many ways. But only one row has the last
/// column, and it needs the first too. A search that does not take the column with the fewest ones finds that out
/// only after it has covered all the others.
fn strip(dice: &mut Dice) -> (usize, Vec<Row>) {
    let last = dice.size(1..=249);
    let singles = (0..last).map(|column| vec![column]);
    let pairs = (1..last).map(|column| vec![column - 1, column]);
    let mut rows = singles.chain(pairs).chain([vec![0, last]]).collect_vec();
    rows.shuffle(&mut crate::random(dice.number(0..=1_000_000) as u64));
    (last + 1, rows)
}

/// Random rows, among which a cover is mostly hidden.
fn scattered(dice: &mut Dice) -> (usize, Vec<Row>) {
    let (height, width) = (dice.size(1..=500), dice.size(1..=500));
    let (has_cover, has_empty_row) = (!dice.chance(0.3), dice.chance(0.2));
    let mut random = crate::random(dice.number(0..=1_000_000) as u64);
    // Many short rows would take plain backtracking too long.
    let longest = (MOST_ONES - width) / height;
    let ones = width.min(longest).min(1 + width / 4);
    let mut row = || {
        let length = random.random_range(ones.div_ceil(2).max(ones.min(8))..=ones);
        index::sample(&mut random, width, length).into_vec()
    };
    let mut rows: Vec<Row> = (0..height).map(|_| row()).collect();
    if has_empty_row {
        rows[height - 1].clear();
    }
    if has_cover {
        let parts = random.random_range(1..=height.min(width.div_ceil(ones)));
        rows[..parts].fill(Row::new());
        (0..width).for_each(|column| rows[random.random_range(0..parts)].push(column));
    }
    rows.shuffle(&mut random);
    let rows = dice.some_of(rows);
    dice.require(!rows.is_empty() && rows.iter().flatten().count() <= MOST_ONES);
    (width, rows)
}

fn read(input: &mut Reader) -> Result<(usize, Vec<Row>)> {
    let [height, width] = input.numbers()?;
    let entries = input.grid(height, width, Reader::number::<u8>)?.cells;
    Ok((
        width,
        entries.chunks(width).map(|row| row.iter().positions(|&entry| entry == 1).collect()).collect(),
    ))
}

/// Covers the `columns` with some of the rows that are `left`. The column with the fewest goes first.
fn cover(rows: &[Row], left: &[usize], columns: &[usize]) -> Option<Vec<usize>> {
    let counts = left.iter().flat_map(|&row| &rows[row]).counts();
    let Some(column) = columns.iter().min_by_key(|column| counts.get(column)) else {
        return Some(Vec::new());
    };
    left.iter().filter(|&&row| rows[row].contains(column)).find_map(|&row| {
        let is_free = |column: &usize| !rows[row].contains(column);
        let left = left.iter().copied().filter(|&other| rows[other].iter().all(is_free)).collect_vec();
        let mut chosen = cover(rows, &left, &columns.iter().copied().filter(is_free).collect_vec())?;
        chosen.push(row);
        Some(chosen)
    })
}

fn solve(input: &mut Reader) -> Result<String> {
    let (width, rows) = read(input)?;
    Ok(match cover(&rows, &(0..rows.len()).collect_vec(), &(0..width).collect_vec()) {
        Some(chosen) => chosen.iter().map(|row| row + 1).join(" ") + "\n",
        None => format!("{NONE}\n"),
    })
}

fn check(input: &str, output: &str) -> Result<Ruling> {
    let (width, rows) = read(&mut Reader::new(input))?;
    if output.split_whitespace().eq(NONE.split(' ')) {
        let is_right = JURY.solve(input)?.trim_end() == NONE;
        return Ok(if is_right { Ruling::Accepted } else { Ruling::Wrong("there is a solution".to_owned()) });
    }
    let (mut ones, mut is_chosen) = (vec![0; width], vec![false; rows.len()]);
    for word in output.split_whitespace() {
        let Some(row) = word.parse::<usize>().ok().filter(|row| (1..=rows.len()).contains(row)) else {
            return Ok(Ruling::Wrong(format!("`{}` is not the number of a row", word.escape_debug())));
        };
        if std::mem::replace(&mut is_chosen[row - 1], true) {
            return Ok(Ruling::Wrong(format!("row {row} is chosen twice")));
        }
        rows[row - 1].iter().for_each(|&column| ones[column] += 1);
    }
    Ok(match ones.iter().position(|&count| count != 1) {
        Some(column) => {
            Ruling::Wrong(format!("the rows have {} ones in column {}", ones[column], column + 1))
        }
        None => Ruling::Accepted,
    })
}
