//! A generator's source of choices. It records them, so that an input can be shrunk and stay legal.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::{mem, vec};

use rand::Rng;

use crate::FULL_SIZE;
use crate::Random;
use crate::grid::{Picture, Place};
use crate::shapes::Shape;
use crate::tape::{Choice, Tape};

/// How large an input is to be.
#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// Anything up to this size, from 1 to [`FULL_SIZE`].
    UpTo(usize),
    /// For timing: each size is this many `times` its limit, and each maze has this `shape`.
    Largest { times: usize, shape: Shape },
}

/// Makes a generator's choices. A failing input shrinks towards the least numbers, the first
/// options, the shortest lists and the smallest and emptiest pictures.
pub struct Dice {
    /// Chance that is not recorded, for drafting what [`Dice::aimed`] or [`Dice::some_of`] then records.
    pub random: Random,
    pub(crate) scale: Scale,
    /// The choices to repeat in place of new ones.
    script: Option<vec::IntoIter<Choice>>,
    pub(crate) tape: Tape,
    pub(crate) is_legal: bool,
    /// Whether a maze was drawn, so that its shape mattered.
    pub(crate) used_shape: bool,
}

impl Dice {
    pub(crate) fn new(seed: u64, scale: Scale) -> Dice {
        let random = crate::random(seed);
        Dice { random, scale, script: None, tape: Tape::new(), is_legal: true, used_shape: false }
    }

    pub(crate) fn replaying(tape: Tape) -> Dice {
        Dice { script: Some(tape.into_iter()), ..Dice::new(0, Scale::UpTo(1)) }
    }

    /// Any number of `range`, with its two ends a little more likely.
    pub fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        let wanted = match self.random.random_range(0..16) {
            0 if !self.is_for_timing() => *range.start(),
            1 if !self.is_for_timing() => *range.end(),
            _ => self.random.random_range(range.clone()),
        };
        self.aimed(range, wanted)
    }

    /// A number that says how large the input is. It reaches the end of `range` at full size.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let wanted = self.draft_size(&range);
        self.aimed(*range.start()..=wanted.max(*range.end()), wanted)
    }

    /// `wanted`, which may shrink to any other number of `range`.
    pub fn aimed(&mut self, range: RangeInclusive<usize>, wanted: usize) -> usize {
        let (least, most) = range.into_inner();
        let value = match self.next_or(Choice::Number { value: wanted, least }) {
            Some(Choice::Number { value, .. }) => value.clamp(least, most),
            _ => least,
        };
        self.tape.push(Choice::Number { value, least });
        value
    }

    /// Whether to make a special case, which has this `probability`. Workloads have none.
    pub fn chance(&mut self, probability: f64) -> bool {
        let wanted = self.random.random_bool(probability) && !self.is_for_timing();
        self.aimed(0..=1, wanted.into()) == 1
    }

    /// One of `options`.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        let wanted = self.random.random_range(0..options.len());
        options[self.aimed(0..=options.len() - 1, wanted)].clone()
    }

    /// Items from `make`. Their number is a [size](Dice::size).
    pub fn list<T>(&mut self, length: RangeInclusive<usize>, mut make: impl FnMut(&mut Dice) -> T) -> Vec<T> {
        let wanted = self.draft_size(&length);
        let scripts: Vec<Option<Tape>> = match &mut self.script {
            None => vec![None; wanted],
            Some(script) => {
                let mut items =
                    if let Some(Choice::List(items)) = script.next() { items } else { Vec::new() };
                items.resize(items.len().clamp(*length.start(), *length.end()), Tape::new());
                items.into_iter().map(Some).collect()
            }
        };
        let outer = (self.script.take(), mem::take(&mut self.tape));
        let (mut values, mut tapes) = (Vec::new(), Vec::new());
        for script in scripts {
            self.script = script.map(Tape::into_iter);
            values.push(make(self));
            tapes.push(mem::take(&mut self.tape));
        }
        (self.script, self.tape) = outer;
        self.tape.push(Choice::List(tapes));
        values
    }

    /// All of `items`, of which shrinking may drop any.
    pub fn some_of<T: Clone + 'static>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let wanted = items.into_iter().map(|item| vec![Choice::Item(Rc::new(item))]).collect();
        let tapes = match self.next_or(Choice::List(wanted)) {
            Some(Choice::List(tapes)) => tapes,
            _ => Vec::new(),
        };
        let item = |tape: &Tape| match &tape[..] {
            [Choice::Item(item)] => item.downcast_ref().cloned(),
            _ => None,
        };
        let items = tapes.iter().filter_map(item).collect();
        self.tape.push(Choice::List(tapes));
        items
    }

    /// A place of `picture`, which holds `cell` if any does. It follows its cell as the picture shrinks.
    pub fn place(&mut self, picture: &Picture, cell: char) -> Place {
        let wanted = picture.pick(&mut self.random, cell);
        let place = match self.next_or(Choice::Place(wanted)) {
            Some(Choice::Place((row, column))) => {
                (row.min(picture.rows - 1), column.min(picture.columns - 1))
            }
            _ => (0, 0),
        };
        self.tape.push(Choice::Place(place));
        place
    }

    /// Unless this `holds`, the case is thrown away and another is made.
    pub fn require(&mut self, holds: bool) {
        self.is_legal &= holds;
    }

    /// Calls `generate` until it makes a legal case. A replay has only one try.
    pub(crate) fn legal_case(&mut self, generate: fn(&mut Dice) -> String) -> String {
        const TRIES: usize = 10_000;
        for _ in 0..TRIES {
            let case = generate(self);
            if self.is_legal || self.script.is_some() {
                return case;
            }
            self.tape.clear();
            self.is_legal = true;
        }
        panic!("the generator threw away {TRIES} cases in a row");
    }

    /// The script's next choice in a replay, and otherwise `wanted`.
    pub(crate) fn next_or(&mut self, wanted: Choice) -> Option<Choice> {
        self.script.as_mut().map_or(Some(wanted), Iterator::next)
    }

    pub(crate) fn is_for_timing(&self) -> bool {
        matches!(self.scale, Scale::Largest { .. })
    }

    /// A size that is not recorded.
    pub(crate) fn draft_size(&mut self, range: &RangeInclusive<usize>) -> usize {
        let (least, limit) = (*range.start(), *range.end());
        let size = match self.scale {
            Scale::UpTo(size) => size,
            Scale::Largest { times, .. } => return limit * times,
        };
        // Most faults show on a handful of cells or items, whatever the limit is, so it counts only late.
        let share = size as f64 / FULL_SIZE as f64;
        let most = (3 + size / 3 + (limit as f64 * share * share * share) as usize).clamp(least, limit);
        if self.random.random_bool(0.4) { most } else { self.random.random_range(least..=most) }
    }
}
