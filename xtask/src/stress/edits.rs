//! Random edits of a generator's choices that may give a smaller input.
//!
//! Nothing says what a choice means. But the early ones are mostly counts, a lower choice mostly gives a
//! lower number, and a count that is lowered shows what it counts: the generator then makes fewer choices.

use std::ops::Range;

use fastrand::Rng;

use super::generator::Roll;

/// The values that count as small. A choice may be the raw number in `rand() % n`, and only a small one has a known effect.
const SMALL: u64 = 64;
/// How many of the first choices are tried for whether they are counts.
const EARLY: usize = 6;

/// What a generator printed, and the roll with all the choices that it made. `None` if it failed.
pub type Played = Option<(Vec<u8>, Roll)>;

pub struct Editor {
    /// What the edits start from.
    pub roll: Roll,
    /// The positions of the early choices that say how much there is.
    counts: Vec<usize>,
}

impl Editor {
    /// `play` runs the generator.
    pub fn new(roll: Roll, play: &mut impl FnMut(&Roll) -> Played) -> Editor {
        let is_a_count = |&at: &usize| {
            let mut least = roll.clone();
            least.choices[at] = 0;
            play(&least).is_none_or(|(_, played)| played.choices.len() != roll.choices.len())
        };
        Editor { counts: (0..roll.choices.len().min(EARLY)).filter(is_a_count).collect(), roll }
    }

    /// Plays the edit with this `number`.
    pub fn edit(&self, number: u64, play: &mut impl FnMut(&Roll) -> Played) -> Played {
        let random = &mut Rng::with_seed(number);
        let mut edited = Roll { seed: random.u32(..).into(), ..self.roll.clone() };
        let choices = &mut edited.choices;
        match random.u8(0..10) {
            0..4 => {
                let count = self.lower_a_count(choices, random);
                let kept =
                    if random.bool() { count } else { count.max(self.counts.last().copied().unwrap_or(0)) };
                draw_afresh(choices, kept + 1, random);
            }
            4..8 => {
                let count = self.lower_a_count(choices, random);
                // Played as it is, this loses its last items. Losing any others is as good.
                let (input, played) = play(&edited)?;
                let lost = self.roll.choices.len().saturating_sub(played.choices.len());
                if lost == 0 || random.u8(0..4) == 0 {
                    return Some((input, played));
                }
                delete(&mut edited.choices, count + 1, lost, random);
            }
            8 => {
                let count = self.lower_a_count(choices, random);
                let end = random.usize(count + 1..=choices.len());
                choices.drain(count + 1..end);
            }
            _ => {
                let (run, most) = (any_run(choices.len(), random), mostly_low(SMALL, random));
                choices[run].iter_mut().for_each(|choice| *choice = random.u64(0..=most).min(*choice));
            }
        }
        play(&edited)
    }

    /// Lowers a known count, or now and then any other choice, and returns its position.
    fn lower_a_count(&self, choices: &mut [u64], random: &mut Rng) -> usize {
        let counts: Vec<usize> =
            self.counts.iter().copied().filter(|&at| choices.get(at) > Some(&0)).collect();
        let at = match random.choice(counts) {
            Some(count) if random.u8(0..4) > 0 => count,
            _ if random.bool() => random.usize(..choices.len()),
            _ => mostly_low(choices.len() as u64 - 1, random) as usize,
        };
        let Some(one_less) = choices[at].checked_sub(1) else { return at };
        choices[at] = match random.u8(0..5) {
            0 => mostly_low(one_less.min(SMALL), random),
            1 => one_less,
            2 => one_less - mostly_low(one_less.min(SMALL), random),
            3 if one_less > SMALL * SMALL && random.bool() => random.u64(0..SMALL),
            // By a share of it, for a choice that is scaled, as in `int(random() * n)`.
            _ => one_less - random.u64(0..=one_less) / (1 + mostly_low(SMALL / 4, random)),
        };
        at
    }
}

/// Most faults show on many small inputs. Some need equal numbers, so now and then the new ones are small.
fn draw_afresh(choices: &mut Vec<u64>, from: usize, random: &mut Rng) {
    if random.u8(0..3) > 0 {
        return choices.truncate(from);
    }
    let most = 1 + mostly_low(SMALL, random);
    choices.iter_mut().skip(from).for_each(|choice| *choice = random.u64(0..=most));
}

/// Deletes `lost` choices after `from`: in one run, or in several at equal distances, as with a column of a grid.
fn delete(choices: &mut Vec<u64>, from: usize, lost: usize, random: &mut Rng) {
    let rest = choices.len() - from;
    let divisors: Vec<usize> = (1..=lost.min(rest)).filter(|&runs| lost.is_multiple_of(runs)).collect();
    let runs = if random.bool() { 1 } else { random.choice(divisors).unwrap_or(1) };
    let (length, distance) = (lost / runs, rest / runs);
    let first = from + random.usize(0..=distance.saturating_sub(length));
    for start in (0..runs).rev().map(|run| first + run * distance) {
        choices.drain(start..choices.len().min(start + length));
    }
}

/// Some of `0..count`, in a row.
fn any_run(count: usize, random: &mut Rng) -> Range<usize> {
    let length = 1 + mostly_low(count as u64 - 1, random) as usize;
    let start = random.usize(0..=count - length);
    start..start + length
}

/// A number up to `most`, where each number of binary digits is as likely as any other.
fn mostly_low(most: u64, random: &mut Rng) -> u64 {
    let digits = random.u32(0..=u64::BITS - most.leading_zeros());
    let least = (1_u64 << digits) / 2;
    random.u64(least..=most.min((2 * least).saturating_sub(1)))
}
