//! OpenJudge 8783, 单词接龙: the longest chain of overlapping words, each used at most twice.
//!
//! What can still be added depends only on the last word and on how often each has been used. A limit
//! of it is remembered, and a chain is dropped if it cannot become the longest. For up to 12 words all
//! limits fit. With more, some are forgotten, which can take long: it is as hard as a longest path.

use search_core::io::{run, Input, Output, Result};
use search_core::space::Memo;

const MOST_WORDS: usize = 100;
const MOST_LETTERS: usize = 1000;
/// The first prime past 12 * 3^12, so each state of 12 words has a slot, and others spread evenly. 51 MB.
const MOST_SLOTS: u64 = 6_377_297;
const BOUNDLESS: u32 = 1 << 30;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read("n", 0..=MOST_WORDS)?;
    let words = (0..count).map(|_| read_word(input)).collect::<Result<Vec<_>>>()?;
    let first: char = input.read("the first letter", ..)?;

    // What each word may be followed by, and what that adds. The last list is for the empty chain.
    let links = |gain: &dyn Fn(&[char]) -> Option<usize>| -> Vec<Link> {
        (0..count).filter_map(|word| Some(Link { word, gain: gain(&words[word])? as u32 })).collect()
    };
    let mut after: Vec<_> = words.iter().map(|last| links(&|next| gain(last, next))).collect();
    let mut most = vec![0; count];
    for link in after.iter().flatten() {
        most[link.word] = link.gain.max(most[link.word]);
    }
    after.push(links(&|word| if word[0] == first { Some(word.len()) } else { None }));

    // A state's number has a digit of base 3 for the uses of each word, and then the word to add.
    let weights: Vec<_> =
        (0..=count).map(|word| 3u64.saturating_pow(word as u32).saturating_mul(count as u64)).collect();
    let known = Memo::new(weights[count].max(1).min(MOST_SLOTS) as usize);
    // A close hope drops chains early, but may leave a state to be searched again. With a boundless one
    // each is searched once, which is sure to be quick if they all have a slot.
    let hope = if weights[count] <= MOST_SLOTS { BOUNDLESS } else { 2 * most.iter().sum::<u32>() };
    let mut chain = Chain { after: &after, most, weights, left: vec![2; count], known, longest: 0 };
    chain.extend(count, 0, 0, hope);
    output.line(chain.longest);
    Ok(())
}

struct Link {
    word: usize,
    gain: u32,
}

struct Chain<'a> {
    after: &'a [Vec<Link>],
    /// The most that each word adds after any other.
    most: Vec<u32>,
    /// What one use of each word adds to a state's number.
    weights: Vec<u64>,
    left: Vec<u8>,
    known: Memo,
    longest: u32,
}

impl Chain<'_> {
    /// Tries each way to go on from `last` that may beat the longest chain. The uses that are left cannot
    /// add more than `hope`. Returns a closer limit of what they can add.
    fn extend(&mut self, last: usize, length: u32, uses: u64, hope: u32) -> u32 {
        self.longest = self.longest.max(length);
        let mut limit = 0;
        for &Link { word, gain } in &self.after[last] {
            if self.left[word] == 0 {
                continue;
            }
            // A number that is too large stays at the largest, which a memo never keeps.
            let (number, hope) = (uses.saturating_add(word as u64), hope - self.most[word]);
            let mut rest = self.known.get(number).unwrap_or(hope);
            if length + gain + rest > self.longest {
                self.left[word] -= 1;
                rest = self.extend(word, length + gain, uses.saturating_add(self.weights[word]), hope);
                self.left[word] += 1;
                self.known.insert(number, rest);
            }
            limit = limit.max(gain + rest);
        }
        limit
    }
}

fn read_word(input: &mut Input) -> Result<Vec<char>> {
    let word: String = input.read("a word", ..)?;
    let word: Vec<char> = word.chars().collect();
    if word.len() > MOST_LETTERS {
        return Err(input.error(("a word of up to ", MOST_LETTERS, " letters"), word.len()));
    }
    Ok(word)
}

/// The letters that `next` adds to `last` on their shortest overlap, if they join.
fn gain(last: &[char], next: &[char]) -> Option<usize> {
    let overlap = (1..last.len().min(next.len())).find(|&length| last.ends_with(&next[..length]))?;
    Some(next.len() - overlap)
}
