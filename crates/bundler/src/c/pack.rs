//! Compresses bytes into digits that the judge's assembler turns back into them.
//!
//! Unpacking them when the program runs would need executable memory. So this is LZ77, in codes of one
//! to four digits of base 64, simple enough for macros. The first digit says how long a code is.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

/// The characters that may be part of a symbol's name.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.";

/// So many of the commonest bytes take one digit.
const COMMON: usize = 44;
/// Any byte takes two digits, counted from this code.
const ANY_BYTE: usize = COMMON << 6;
/// A copy of earlier bytes has the code `first + lengths * distance + length - SHORTEST`.
const NEAR: Copies = Copies { digits: 3, first: (ANY_BYTE + 256) << 6, end: 61 << 12, lengths: 8 };
const FAR: Copies = Copies { digits: 4, first: NEAR.end << 6, end: 64 << 18, lengths: 24 };
const SHORTEST: usize = 3;

/// How many earlier places are tried for a copy.
const TRIES: usize = 64;

struct Copies {
    digits: usize,
    first: usize,
    end: usize,
    lengths: usize,
}

#[derive(Clone, Copy, Default)]
struct Code {
    value: usize,
    digits: usize,
    /// How many bytes it stands for.
    length: usize,
}

/// Returns the macro `B DIGITS`, and the digits for each of `runs`. They must be assembled in that order.
pub fn pack(runs: &[&[u8]]) -> (String, Vec<String>) {
    let bytes = runs.concat();
    let by_count = bytes.iter().copied().counts().into_iter().sorted_by_key(|&(byte, count)| (!count, byte));
    let common = by_count.map(|(byte, _)| byte).take(COMMON).collect_vec();
    let mut latest = HashMap::new();
    let earlier = bytes.windows(SHORTEST).enumerate().map(|(at, start)| latest.insert(start, at)).collect();
    let (packer, mut end) = (Packer { bytes: &bytes, common: &common, earlier }, 0);
    let digits = runs.iter().map(|run| {
        end += run.len();
        packer.digits(end - run.len()..end)
    });
    (unpacker(&common), digits.collect())
}

/// The symbol `.LHn` is the byte with the code `n`, and from `.LH4096` on, each byte written so far.
/// `%` hands a macro a value as text, from which it can make such a name. `.Lv` is the code read so far,
/// and `.Lt` the next `n`. Conditions are multiplied, since `&` has a meaning of its own in a macro.
fn unpacker(common: &[u8]) -> String {
    let copy = |Copies { first, end, lengths, .. }| {
        format!(".elseif (.Lv>={first})*(.Lv<{end})\nCOPY .Lv-{first},{lengths}")
    };
    format!(
        include_str!("unpack.s"),
        shortest = SHORTEST,
        common_count = COMMON,
        any_byte = ANY_BYTE,
        near = copy(NEAR),
        far = copy(FAR),
        digits = DIGITS.escape_ascii(),
        common = common.iter().format(","),
    )
}

struct Packer<'a> {
    bytes: &'a [u8],
    common: &'a [u8],
    /// For each place, the last one before it that starts with the same few bytes.
    earlier: Vec<Option<usize>>,
}

impl Packer<'_> {
    /// Finds the fewest digits from each place to the end, last place first.
    fn digits(&self, run: Range<usize>) -> String {
        let mut best = vec![(0, Code::default()); run.len() + 1];
        for at in (0..run.len()).rev() {
            best[at].0 = usize::MAX;
            self.codes(run.start + at..run.end, |code| {
                let digits = code.digits + best[at + code.length].0;
                if digits < best[at].0 {
                    best[at] = (digits, code);
                }
            });
        }
        let (mut text, mut at) = (String::new(), 0);
        while at < run.len() {
            let Code { value, digits, length } = best[at].1;
            text.extend((0..digits).rev().map(|place| char::from(DIGITS[(value >> (6 * place)) % 64])));
            at += length;
        }
        text
    }

    /// Offers the codes that `rest` can start with.
    fn codes(&self, rest: Range<usize>, mut offer: impl FnMut(Code)) {
        let (at, rest) = (rest.start, &self.bytes[rest]);
        offer(match self.common.iter().position(|&byte| byte == rest[0]) {
            Some(value) => Code { value, digits: 1, length: 1 },
            None => Code { value: ANY_BYTE + usize::from(rest[0]), digits: 2, length: 1 },
        });
        let (mut longest, most) = (SHORTEST - 1, SHORTEST - 1 + FAR.lengths);
        for from in std::iter::successors(Some(at), |&at| *self.earlier.get(at)?).skip(1).take(TRIES) {
            let alike = self.bytes[from..].iter().zip(rest).take(most).take_while(|(a, b)| a == b).count();
            // A nearer place has served the shorter copies.
            for length in longest + 1..=alike {
                for kind in [NEAR, FAR] {
                    let value = kind.first + kind.lengths * (at - from) + length - SHORTEST;
                    if length - SHORTEST < kind.lengths && value < kind.end {
                        offer(Code { value, digits: kind.digits, length });
                    }
                }
            }
            longest = longest.max(alike);
        }
    }
}
