//! OpenJudge 131, Channel Allocation: colour a graph with as few colours as possible.
//!
//! It tries 1, 2, ... channels. The repeater with the fewest channels left chooses next, and one
//! that has more channels left than undecided neighbours can always choose last, so it drops out.

use std::cmp::Reverse;

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

/// Each is named by a capital or a small letter.
const MOST_REPEATERS: usize = 52;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0")? {
        let count = input.line()?.read("the number of repeaters", 1..=MOST_REPEATERS)?;
        let neighbours = read_network(input, count)?;
        let channels = (1..).find(|&channels| suffice(channels, &neighbours)).unwrap_or(count);
        output.line((channels, if channels == 1 { " channel needed." } else { " channels needed." }));
    }
    Ok(())
}

/// The neighbours of each repeater, as bits. Repeaters are numbered as their names turn up.
fn read_network(input: &mut Input, count: usize) -> Result<Vec<u64>> {
    let (mut names, mut neighbours) = (Vec::new(), vec![0; count]);
    for _ in 0..count {
        let mut line = input.line()?;
        let mut letters: Vec<char> = vec![line.read("the repeater's letter", ..)?];
        line.read("a colon after the letter", ':'..=':')?;
        while !line.is_at_end() {
            letters.push(line.read("a neighbour", ..)?);
        }
        let mut number_of = |letter: char| {
            if letter.is_ascii_alphabetic() && names.len() < count && !names.contains(&letter) {
                names.push(letter);
            }
            let number = names.iter().position(|&name| name == letter);
            number.ok_or_else(|| input.error(("letters, of only ", count, " kinds"), ("`", letter, "`")))
        };
        let own = number_of(letters[0])?;
        for &letter in letters.iter().filter(|&&letter| letter != letters[0]) {
            let other = number_of(letter)?;
            neighbours[own] |= 1 << other;
            neighbours[other] |= 1 << own;
        }
    }
    Ok(neighbours)
}

fn suffice(channels: usize, neighbours: &[u64]) -> bool {
    // A state is the repeaters that have yet to choose, and the users of each channel.
    let start = ((1u64 << neighbours.len()) - 1, vec![0u64; channels]);
    let mut plans = explore(start, |(undecided, users), next| {
        let waiting = || (0..neighbours.len()).filter(|own| undecided >> own & 1 == 1);
        let free = |own: usize| (0..channels).filter(move |&channel| users[channel] & neighbours[own] == 0);
        let rivals = |own: usize| (neighbours[own] & undecided).count_ones() as usize;
        if let Some(easy) = waiting().find(|&own| free(own).count() > rivals(own)) {
            next.push((undecided ^ 1 << easy, users.clone()));
        } else if let Some(own) = waiting().min_by_key(|&own| (free(own).count(), Reverse(rivals(own)))) {
            // Unused channels are all alike, so only the first of them is tried.
            for channel in free(own).filter(|&channel| channel == 0 || users[channel - 1] != 0) {
                let mut users = users.clone();
                users[channel] |= 1 << own;
                next.push((undecided ^ 1 << own, users));
            }
        }
    });
    plans.any(|(undecided, _)| undecided == 0)
}
