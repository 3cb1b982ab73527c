//! Bailian 1011, Sticks: the least length of equal sticks that were cut into the given pieces.
//!
//! Sticks are put together one at a time, each from its longest piece down. Equal pieces are tried once, and
//! two pieces never do what one could. Sets of pieces that have failed are remembered.

mod pieces;

use search_core::prelude::*;

use self::pieces::Pieces;

const LONGEST_PIECE: usize = 10_000;
const SLOTS: usize = 1 << 14;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    // For a set of pieces, the last attempt in which it failed.
    let (mut failed, mut attempt) = (Memo::new(SLOTS), 0);
    while !input.closes_with("0")? {
        let count = input.read("n", 1..=64)?;
        let pieces = Pieces::new(input.list(count, "a piece", 1..=LONGEST_PIECE)?);
        let most = pieces.total / pieces.lengths[count - 1];
        let sticks = (2..=most).rev().filter(|sticks| pieces.total % sticks == 0).find(|&sticks| {
            attempt += 1;
            can_make(sticks, &pieces, attempt, &mut failed)
        });
        output.line(pieces.total / sticks.unwrap_or(1));
    }
    Ok(())
}

fn can_make(sticks: usize, pieces: &Pieces, attempt: u32, failed: &mut Memo) -> bool {
    let length = pieces.total / sticks;
    // A state is the pieces left, the sticks not yet begun, the room in this one, and its last piece.
    let search =
        recurse_with((pieces.all(), sticks, 0, 0), failed, |&(left, sticks, room, last), failed, go| {
            looks_like!(
                go,
                if last == 0 { ("sticks of ", length) } else { ("piece ", last) },
                pieces.picture(go.way_back().map(|state| state.0), length)
            );
            if room == 0 {
                if sticks == 1 {
                    return found(());
                }
                mark_as!(go, Known if failed.get(left) == Some(attempt));
                mark_as!(go, Dropped if !pieces.may_make(left, sticks, length));
                if failed.get(left) != Some(attempt) && pieces.may_make(left, sticks, length) {
                    // The longest piece must go somewhere, so it may as well begin this stick.
                    let (piece, its_length) = pieces.longest_of(left);
                    go.with((left ^ piece, sticks - 1, length - its_length, its_length), failed)?;
                    failed.insert(left, attempt);
                }
                return not_found();
            }
            // A piece that ends the stick does all that several shorter ones could.
            let ending = left & pieces.exactly(room);
            let mut choices = pieces.up_to(last.min(room)) & if ending == 0 { left } else { ending };
            while choices != 0 {
                let (piece, its_length) = pieces.longest_of(choices);
                if left & pieces.exactly(last + its_length) == 0 {
                    go.with((left ^ piece, sticks, room - its_length, its_length), failed)?;
                }
                choices &= pieces.up_to(its_length - 1);
            }
            not_found()
        });
    search.answer().is_some()
}
