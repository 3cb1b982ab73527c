//! OpenJudge 8783, 单词接龙: the longest chain of overlapping words, each used at most twice.
//!
//! What can still be added depends only on the last word and on how often each has been used. A limit
//! of it is remembered, and a chain is dropped if it cannot become the longest. For up to 12 words all
//! limits fit. With more, some are forgotten, which can take long: it is as hard as a longest path.

use search_core::prelude::*;

const MOST_WORDS: usize = 100;
const MOST_LETTERS: usize = 1000;
/// The 12 * 3^12 states of 12 words have a slot each. 51 MB.
const MOST_SLOTS: u64 = 12 * 531_441;
/// From so many words on, numbers are so large that a slot takes 12 bytes and not 8.
const WORDS_FOR_WIDE_SLOTS: usize = 31;
const BOUNDLESS: u32 = 1 << 30;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read("n", 0..=MOST_WORDS)?;
    let words = (0..count).map(|_| read_word(input)).collect::<Result<Vec<_>>>()?;
    let first: char = input.read("the first letter", ..)?;

    // The words that may follow each word, and what they add. The last list is for the empty chain.
    let links = |gain: &dyn Fn(&[char]) -> Option<usize>| -> Vec<(usize, u32)> {
        (0..count).filter_map(|word| Some((word, gain(&words[word])? as u32))).collect()
    };
    let mut after: Vec<_> = words.iter().map(|last| links(&|next| gain(last, next))).collect();
    after.push(links(&|word| if word[0] == first { Some(word.len()) } else { None }));
    output.line(longest_chain(&words, &after));
    Ok(())
}

fn longest_chain(words: &[Vec<char>], after: &[Vec<(usize, u32)>]) -> u32 {
    let count = words.len();
    let mut best_gain = vec![0; count];
    for &(word, gain) in after[..count].iter().flatten() {
        best_gain[word] = gain.max(best_gain[word]);
    }
    // A state's number has a digit of base 3 for the uses of each word, and then the word to add. One
    // that is too large stays at the largest, which a memo never keeps.
    let weight = |word| 3u64.saturating_pow(word).saturating_mul(count as u64);
    let weights: Vec<_> = (0..=count as u32).map(weight).collect();
    let room = if count < WORDS_FOR_WIDE_SLOTS { MOST_SLOTS } else { MOST_SLOTS * 2 / 3 };
    let limits = Memo::new(weights[count].max(1).min(room) as usize);
    // The uses that are left cannot add more than `hope`. A close hope drops chains early, but may leave a
    // state to be searched again. With a boundless one each is searched once, which is quick if all have a slot.
    let hope = if weights[count] <= MOST_SLOTS { BOUNDLESS } else { 2 * best_gain.iter().sum::<u32>() };
    let mut notes = Notes { uses_left: vec![2; count], limits, longest: 0 };
    // Each state returns a limit of what can still be added to it.
    recurse_with((count, 0, 0u64, hope), &mut notes, |&(last, length, uses, hope), notes, go| {
        looks_like!(go, (words.get(last).into_iter().flatten().collect::<String>(), "(", length, ")"));
        mark_as!(go, Best if length > notes.longest);
        notes.longest = notes.longest.max(length);
        let mut limit = 0;
        for &(word, gain) in &after[last] {
            if notes.uses_left[word] == 0 {
                continue;
            }
            let (number, hope) = (uses.saturating_add(word as u64), hope - best_gain[word]);
            let mut rest = notes.limits.get(number).unwrap_or(hope);
            if length + gain + rest > notes.longest {
                notes.uses_left[word] -= 1;
                rest = go.with((word, length + gain, uses.saturating_add(weights[word]), hope), notes);
                notes.uses_left[word] += 1;
                notes.limits.insert(number, rest);
            }
            limit = limit.max(gain + rest);
        }
        limit
    });
    notes.longest
}

struct Notes {
    uses_left: Vec<u8>,
    limits: Memo,
    longest: u32,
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
