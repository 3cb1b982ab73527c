//! OpenJudge 131, Channel Allocation: colour a graph with as few colours as possible.
//!
//! It tries 1, 2, ... channels. The repeater with the fewest channels left chooses next, and one
//! that has more channels left than undecided neighbours can always choose last, so it drops out.

use search_core::io::{run, Input, Output, Result};
use search_core::search::explore;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0")? {
        let count: u8 = input.line()?.read("the number of repeaters", 1..=26)?;
        let neighbours = read_network(input, count)?;
        let channels = (1..).find(|&channels| suffice(channels, &neighbours)).unwrap_or(count.into());
        output.line((channels, if channels == 1 { " channel needed." } else { " channels needed." }));
    }
    Ok(())
}

/// The neighbours of each repeater, as bits.
fn read_network(input: &mut Input, count: u8) -> Result<Vec<u32>> {
    let (letters, mut neighbours) = ('A'..=char::from(b'A' + count - 1), vec![0; count.into()]);
    for own in 0..usize::from(count) {
        let (mut line, name) = (input.line()?, char::from(b'A' + own as u8));
        line.read("the repeater's letter", name..=name)?;
        line.read("a colon after the letter", ':'..=':')?;
        while !line.is_at_end() {
            let other = line.read("a neighbour", letters.clone())? as usize - 'A' as usize;
            if other == own {
                return Err(input.error("another repeater as a neighbour", ("`", name, "`")));
            }
            neighbours[own] |= 1 << other;
            neighbours[other] |= 1 << own;
        }
    }
    Ok(neighbours)
}

fn suffice(channels: usize, neighbours: &[u32]) -> bool {
    // A state is the repeaters that have yet to choose, and the users of each channel.
    let start = ((1u32 << neighbours.len()) - 1, vec![0u32; channels]);
    let mut plans = explore(start, |(undecided, users), next| {
        let waiting = || (0..neighbours.len()).filter(|own| undecided >> own & 1 == 1);
        let free = |own: usize| (0..channels).filter(move |&channel| users[channel] & neighbours[own] == 0);
        let rivals = |own: usize| (neighbours[own] & undecided).count_ones() as usize;
        if let Some(easy) = waiting().find(|&own| free(own).count() > rivals(own)) {
            next.push((undecided ^ 1 << easy, users.clone()));
        } else if let Some(own) = waiting().min_by_key(|&own| (free(own).count(), 26 - rivals(own))) {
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
