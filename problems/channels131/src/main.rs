//! OpenJudge 131, Channel Allocation: colour a graph with as few colours as possible.
//!
//! It tries 1, 2, ... channels. The repeater with the fewest channels left chooses next, and one
//! that has more channels left than undecided neighbours can always choose last, so it drops out.

use std::cmp::Reverse;

use search_core::prelude::*;

/// Each is named by a capital or a small letter.
const MOST_REPEATERS: usize = 52;

/// For each letter from `A` to `z`, a set of letters.
type Neighbours = [u64; 64];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("0")? {
        let count = input.line()?.read("the number of repeaters", 1..=MOST_REPEATERS)?;
        let (repeaters, neighbours) = read_network(input, count)?;
        let channels =
            (1..count).find(|&channels| suffice(channels, repeaters, &neighbours)).unwrap_or(count);
        output.line((channels, if channels == 1 { " channel needed." } else { " channels needed." }));
    }
    Ok(())
}

fn suffice(channels: usize, repeaters: u64, neighbours: &Neighbours) -> bool {
    // A state is the repeaters that have yet to choose. The users of each channel change in place.
    let search = recurse_with(repeaters, &mut vec![0; channels], |&waiting, users, go| {
        looks_like!(go, (waiting.count_ones(), " to choose"), picture(repeaters, waiting, users));
        let choices = |own: usize| users.iter().filter(|&&set| set & neighbours[own] == 0).count();
        let rivals = |own: usize| (neighbours[own] & waiting).count_ones() as usize;
        if let Some(easy) = bits_of(waiting).find(|&own| choices(own) > rivals(own)) {
            return go.with(waiting ^ 1 << easy, users);
        }
        let own = match bits_of(waiting).min_by_key(|&own| (choices(own), Reverse(rivals(own)))) {
            Some(hardest) => hardest,
            None => return found(()),
        };
        for channel in 0..channels {
            // Unused channels are all alike, so only the first of them is tried.
            if users[channel] & neighbours[own] == 0 && (channel == 0 || users[channel - 1] != 0) {
                users[channel] ^= 1 << own;
                go.with(waiting ^ 1 << own, users)?;
                users[channel] ^= 1 << own;
            }
        }
        not_found()
    });
    search.answer().is_some()
}

/// A row for each channel, one for the repeaters that wait, and one for those that can always choose last.
fn picture(repeaters: u64, waiting: u64, users: &[u64]) -> String {
    let name = |set: u64, own: usize| if set >> own & 1 == 1 { char::from(b'A' + own as u8) } else { '.' };
    let row = |set: u64| bits_of(repeaters).map(|own| format!(" {}", name(set, own))).collect::<String>();
    let channels: String =
        users.iter().zip(1..).map(|(&set, channel)| format!("{}:{}\n", channel, row(set))).collect();
    let easy = users.iter().fold(repeaters & !waiting, |rest, set| rest & !set);
    format!("{}\nwaiting:{}\nlast:{}", channels, row(waiting), row(easy))
}

fn read_network(input: &mut Input, count: usize) -> Result<(u64, Neighbours)> {
    let (mut repeaters, mut neighbours) = (0u64, [0; 64]);
    for _ in 0..count {
        let mut line = input.line()?;
        let mut letters: Vec<char> = vec![line.read("the repeater's letter", ..)?];
        line.read("a colon after the letter", ':'..=':')?;
        while !line.is_at_end() {
            letters.push(line.read("a neighbour", ..)?);
        }
        let number_of = |letter: char| letter as usize - 'A' as usize;
        for &letter in &letters {
            if !letter.is_ascii_alphabetic()
                || (repeaters | 1 << number_of(letter)).count_ones() as usize > count
            {
                return Err(input.error(("letters, of only ", count, " kinds"), ("`", letter, "`")));
            }
            let (own, other) = (number_of(letters[0]), number_of(letter));
            repeaters |= 1 << other;
            if own != other {
                neighbours[own] |= 1 << other;
                neighbours[other] |= 1 << own;
            }
        }
    }
    Ok((repeaters, neighbours))
}
