//! The textbook's search proves that these pieces make no 14 sticks of one length.

use divan::black_box;
use search_core::search::{found, not_found, recurse_with, Answer};

const PIECES: [usize; 40] = [
    1, 4, 7, 7, 8, 9, 9, 10, 11, 12, 13, 14, 14, 15, 16, 18, 19, 20, 22, 24, 26, 28, 28, 31, 34, 35, 35, 35,
    35, 35, 36, 36, 40, 41, 42, 45, 46, 48, 49, 50,
];
const STICKS: usize = 14;
const LENGTH: usize = 72;
const LONGEST: usize = 50;

/// How many pieces of each length are left.
type Counts = [u8; LONGEST + 1];

fn counts() -> Counts {
    let mut counts = [0; LONGEST + 1];
    black_box(PIECES).iter().for_each(|&piece| counts[piece] += 1);
    counts
}

#[divan::bench]
fn library_recurse() {
    let length = black_box(LENGTH);
    let search =
        recurse_with((STICKS, length, LONGEST), &mut counts(), |&(sticks, room, longest), counts, go| {
            if room == 0 {
                return if sticks == 1 { found(()) } else { go.with((sticks - 1, length, LONGEST), counts) };
            }
            for piece in (1..longest.min(room) + 1).rev() {
                if counts[piece] > 0 {
                    counts[piece] -= 1;
                    go.with((sticks, room - piece, piece), counts)?;
                    counts[piece] += 1;
                    if room == length || piece == room {
                        break;
                    }
                }
            }
            not_found()
        });
    assert!(search.answer().is_none());
}

#[divan::bench]
fn recursion() {
    fn fill(sticks: usize, room: usize, longest: usize, length: usize, counts: &mut Counts) -> bool {
        if room == 0 {
            return sticks == 1 || fill(sticks - 1, length, LONGEST, length, counts);
        }
        for piece in (1..longest.min(room) + 1).rev() {
            if counts[piece] > 0 {
                counts[piece] -= 1;
                if fill(sticks, room - piece, piece, length, counts) {
                    return true;
                }
                counts[piece] += 1;
                if room == length || piece == room {
                    break;
                }
            }
        }
        false
    }
    let length = black_box(LENGTH);
    assert!(!fill(STICKS, length, LONGEST, length, &mut counts()));
}
