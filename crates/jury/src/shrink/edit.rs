//! The ways to make a tape simpler.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::grid::{Picture, Place};
use crate::tape::{Choice, Tape};

pub struct Edit {
    /// The way down to a tape: a list's position, and which of its items.
    path: Vec<(usize, usize)>,
    /// The position of a choice on that tape.
    at: usize,
    change: Change,
}

enum Change {
    Drop(Range<usize>),
    /// Takes rows and columns out of a picture, after moving any mark in them out of the way.
    Cut(Range<usize>, Range<usize>),
    Clear(Range<usize>),
    Set(Choice),
}

impl Edit {
    pub fn apply(&self, mut tape: &mut Tape) {
        for &(list, item) in &self.path {
            let Choice::List(items) = &mut tape[list] else { return };
            tape = &mut items[item];
        }
        match (&self.change, &mut tape[self.at]) {
            (Change::Drop(range), Choice::List(items)) => drop(items.drain(range.clone())),
            (Change::Cut(rows, columns), _) => cut(&mut tape[self.at..], rows, columns),
            (Change::Clear(range), Choice::Picture { picture, plain, marks }) => {
                let cells = picture.cells[range.clone()].iter_mut();
                cells.filter(|cell| !marks.contains(**cell)).for_each(|cell| *cell = *plain);
            }
            (Change::Set(simpler), choice) => *choice = simpler.clone(),
            _ => {}
        }
    }
}

/// Cuts a picture and all that was chosen with it: places in it, and its further layers.
fn cut(choices: &mut [Choice], rows: &Range<usize>, columns: &Range<usize>) {
    let close_up = |line: usize, gap: &Range<usize>| line - (line.clamp(gap.start, gap.end) - gap.start);
    let moved = |(row, column): Place| (close_up(row, rows), close_up(column, columns));
    for choice in choices {
        match choice {
            Choice::List(items) => items.iter_mut().for_each(|item| cut(item, rows, columns)),
            Choice::Place(place) => *place = moved(*place),
            Choice::Picture { picture, marks, .. } => {
                let mut smaller = picture.without(rows, columns);
                for mark in marks.chars().unique() {
                    for (row, column) in picture.all(mark).take(marks.matches(mark).count()).map(moved) {
                        if !smaller.cells.is_empty() {
                            let place = (row.min(smaller.rows - 1), column.min(smaller.columns - 1));
                            smaller[place] = mark;
                        }
                    }
                }
                *picture = smaller;
            }
            Choice::Number { .. } | Choice::Item(_) => {}
        }
    }
}

/// Every edit of a tape. Those that make the input shorter come first.
pub fn edits(tape: &Tape) -> Vec<Edit> {
    fn collect(tape: &Tape, path: &[(usize, usize)], edits: &mut Vec<Edit>) {
        for (at, choice) in tape.iter().enumerate() {
            edits.extend(changes(choice).into_iter().map(|change| Edit { path: path.to_vec(), at, change }));
            if let Choice::List(items) = choice {
                for (item, tape) in items.iter().enumerate() {
                    collect(tape, &[path, &[(at, item)]].concat(), edits);
                }
            }
        }
    }
    let mut edits = Vec::new();
    collect(tape, &[], &mut edits);
    edits.sort_by_key(|edit| matches!(edit.change, Change::Clear(_) | Change::Set(_)));
    edits
}

fn changes(choice: &Choice) -> Vec<Change> {
    match *choice {
        Choice::Number { value, least } => {
            const ALL_BELOW: usize = 32;
            let halfway = (1..usize::BITS).map(|power| value - ((value - least) >> power));
            let lower = (least..value).take(ALL_BELOW).chain(halfway).filter(|&lower| lower < value);
            lower.unique().map(|value| Change::Set(Choice::Number { value, least })).collect()
        }
        Choice::List(ref items) => stretches(items.len()).map(Change::Drop).collect(),
        Choice::Item(_) => Vec::new(),
        Choice::Picture { ref picture, .. } => {
            const MOST_CLEARINGS: usize = 1000;
            let clearings = stretches(picture.cells.len()).take(MOST_CLEARINGS).map(Change::Clear);
            cuts(picture).chain(clearings).collect()
        }
        Choice::Place((row, column)) => {
            let nearer = [(0, 0), (row.saturating_sub(1), column), (row, column.saturating_sub(1))];
            nearer.into_iter().map(|place| Change::Set(Choice::Place(place))).collect()
        }
    }
}

/// Cuts of rows, of columns, and of as many of each, which keep a square picture square.
fn cuts(picture: &Picture) -> impl Iterator<Item = Change> {
    const MOST_DOUBLE_CUTS: usize = 500;
    let [rows, columns] = [picture.rows, picture.columns].map(|lines| stretches(lines).skip(1).collect_vec());
    let single = rows.iter().map(|rows| (rows.clone(), 0..0));
    let single = single.interleave(columns.iter().map(|columns| (0..0, columns.clone()))).collect_vec();
    let double = iproduct!(rows, columns).filter(|(rows, columns)| rows.len() == columns.len());
    let double =
        double.enumerate().filter(|(count, (rows, columns))| *count < MOST_DOUBLE_CUTS || rows == columns);
    single.into_iter().chain(double.map(|(_, cut)| cut)).map(|(rows, columns)| Change::Cut(rows, columns))
}

/// All of `0..count`, then its halves, its quarters, and so on down to each one alone.
fn stretches(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths =
        std::iter::successors(Some(count.max(1)), |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| (0..count).step_by(length).map(move |at| at..count.min(at + length)))
}
