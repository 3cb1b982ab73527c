//! Finding and checking one knight's tour. Squares are numbered from 1, row by row.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::jury::Ruling;
use crate::knight::{is_move, neighbours};
use crate::reader::Reader;

/// The first thing that keeps `squares` from being a tour from `start`.
pub fn first_fault(rows: usize, columns: usize, start: usize, squares: &[usize]) -> Option<String> {
    let place = |square: usize| ((square - 1) / columns, (square - 1) % columns);
    let mut visited = vec![false; rows * columns];
    for (at, &square) in squares.iter().enumerate() {
        let step = at + 1;
        if !(1..=visited.len()).contains(&square) {
            return Some(format!("step {step} is {square}, which is off the board"));
        } else if at == 0 && square != start {
            return Some(format!("step 1 is {square}, not the start {start}"));
        } else if std::mem::replace(&mut visited[square - 1], true) {
            return Some(format!("step {step} visits {square} again"));
        } else if at > 0 && !is_move(place(squares[at - 1]), place(square)) {
            return Some(format!("step {step}, from {} to {square}, is no knight's move", squares[at - 1]));
        }
    }
    (squares.len() < visited.len())
        .then(|| format!("the tour stops after {} of {} squares", squares.len(), visited.len()))
}

/// Backtracking with Warnsdorff's rule, over squares counted from 0.
fn extend(neighbours: &[Vec<usize>], visited: &mut [bool], path: &mut Vec<usize>, at: usize) -> bool {
    visited[at] = true;
    path.push(at);
    let exits = |square: usize| neighbours[square].iter().filter(|&&next| !visited[next]).count();
    let onward = neighbours[at].iter().copied().filter(|&next| !visited[next]);
    let mut onward = onward.sorted_by_key(|&next| (exits(next), neighbours[next].len()));
    if path.len() == visited.len() || onward.any(|next| extend(neighbours, visited, path, next)) {
        return true;
    }
    visited[at] = false;
    path.pop();
    false
}

fn read_start(input: &mut Reader, squares: usize) -> Result<usize> {
    let square = input.number()?;
    ensure!((1..=squares).contains(&square), "no square has the number {square}");
    Ok(square)
}

/// Reads a start, and gives a tour from there as one line.
pub fn solve<const ROWS: usize, const COLUMNS: usize>(input: &mut Reader) -> Result<String> {
    let (start, mut path) = (read_start(input, ROWS * COLUMNS)?, Vec::new());
    extend(&neighbours(ROWS, COLUMNS), &mut vec![false; ROWS * COLUMNS], &mut path, start - 1);
    Ok(path.iter().map(|square| square + 1).join(" ") + "\n")
}

/// Accepts a line with any tour for each start before `-1`.
pub fn check<const ROWS: usize, const COLUMNS: usize>(input: &str, output: &str) -> Result<Ruling> {
    let (mut input, mut starts) = (Reader::new(input), Vec::new());
    while !input.closes_with("-1") {
        starts.push(read_start(&mut input, ROWS * COLUMNS)?);
    }
    let fault_in = |lines: Vec<Vec<&str>>| first_faulty_line(ROWS, COLUMNS, &starts, &lines);
    let lines = || output.trim_end().lines().map(str::trim_end);
    let Some(fault) = fault_in(lines().map(|line| line.split(' ').collect()).collect()) else {
        return Ok(Ruling::Accepted);
    };
    let words = output.split_whitespace().collect_vec();
    if fault_in(words.chunks(ROWS * COLUMNS).map(<[_]>::to_vec).collect()).is_none() {
        return Ok(Ruling::Presentation("each tour must be one line, with single spaces".to_owned()));
    }
    Ok(Ruling::Wrong(
        fault_in(lines().map(|line| line.split_whitespace().collect()).collect()).unwrap_or(fault),
    ))
}

fn first_faulty_line(rows: usize, columns: usize, starts: &[usize], lines: &[Vec<&str>]) -> Option<String> {
    for (at, &start) in starts.iter().enumerate() {
        let squares =
            |words: &Vec<&str>| words.iter().map(|word| word.parse()).collect::<Result<Vec<usize>, _>>();
        let fault = match lines.get(at).map(squares) {
            None => Some(format!("the tour from {start} is missing")),
            Some(Err(_)) => Some("it holds something that is not a square's number".to_owned()),
            Some(Ok(squares)) => first_fault(rows, columns, start, &squares),
        };
        if let Some(fault) = fault {
            return Some(format!("line {}: {fault}", at + 1));
        }
    }
    (lines.len() > starts.len()).then(|| "there are more lines than starts".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ruling(output: &str) -> Ruling {
        check::<3, 4>("1\n-1\n", output).unwrap()
    }

    #[test]
    fn a_tour_is_accepted_with_any_line_ending() {
        assert_eq!(ruling("1 7 9 2 8 10 3 12 6 4 11 5 \r\n\r\n"), Ruling::Accepted);
    }

    #[test]
    fn another_layout_is_a_presentation_error() {
        for output in ["1 7 9 2 8 10\n3 12 6 4 11 5\n", "1  7 9 2 8 10 3 12 6 4 11 5\n"] {
            assert!(matches!(ruling(output), Ruling::Presentation(_)));
        }
    }

    #[test]
    fn the_first_illegal_step_is_named() {
        let faults = [
            ("7 1", "line 1: step 1 is 7, not the start 1"),
            ("1 7 8 9", "line 1: step 3, from 7 to 8, is no knight's move"),
            ("1 7 1", "line 1: step 3 visits 1 again"),
            ("1 0", "line 1: step 2 is 0, which is off the board"),
            ("1 7 9", "line 1: the tour stops after 3 of 12 squares"),
            ("1 x", "line 1: it holds something that is not a square's number"),
            ("", "line 1: the tour from 1 is missing"),
            ("1 7 9 2 8 10 3 12 6 4 11 5\n1", "there are more lines than starts"),
        ];
        for (output, fault) in faults {
            assert_eq!(ruling(output), Ruling::Wrong(fault.to_owned()));
        }
    }
}
