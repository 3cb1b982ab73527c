//! Solves one case of Sticks five times, each with one more cut, and counts the states.
//!
//! ```text
//! cargo run --release -p search-core --example cuts
//! ```

use search_core::prelude::*;

/// The longest comes first.
const PIECES: [u32; 16] = [16, 16, 15, 15, 15, 14, 13, 13, 12, 11, 11, 10, 10, 10, 3, 2];

const CUTS: [&str; 5] = [
    "none",
    "longest piece first",
    "equal pieces once",
    "the first piece must fit",
    "a piece that ends a stick must fit",
];

fn main() {
    let total: u32 = PIECES.iter().sum();
    for (cuts, name) in CUTS.iter().enumerate() {
        let mut states = 0;
        let mut lengths = (PIECES[0]..=total).filter(|length| total % length == 0);
        let length = lengths.find(|&length| can_make(length, cuts, &mut states));
        println!("{:>12} states, length {}: {}", states, length.unwrap_or(total), name);
    }
}

/// Whether all pieces make sticks of that `length`. It uses the first so many `cuts`.
fn can_make(length: u32, cuts: usize, states: &mut u64) -> bool {
    let all = (1u64 << PIECES.len()) - 1;
    // A state is the pieces left, the room in this stick, and the first piece that may go into it.
    let search = recurse_with((all, length, 0), states, |&(left, room, first), states, go| {
        *states += 1;
        if left == 0 {
            return found(());
        }
        let mut tried = 0;
        for piece in bits_of(left).filter(|&piece| piece >= first && PIECES[piece] <= room) {
            if cuts >= 2 && PIECES[piece] == tried {
                continue;
            }
            tried = PIECES[piece];
            if tried == room {
                go.with((left ^ 1 << piece, length, 0), states)?;
            } else {
                go.with((left ^ 1 << piece, room - tried, if cuts >= 1 { piece } else { 0 }), states)?;
            }
            if cuts >= 3 && room == length || cuts >= 4 && tried == room {
                break;
            }
        }
        not_found()
    });
    search.answer().is_some()
}
