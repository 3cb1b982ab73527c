//! Spaces that number their states, so that "seen" is one bit.

use std::ops::{Range, RangeInclusive};

use super::{Seen, Space, Spot};

/// The most states that a numbered space may have, which take 1 GB. It is half as many on a 32-bit
/// system. A search in a larger space panics at once, and says to use [`Hashed`](super::Hashed).
pub const MAX_STATES: u64 = 1 << 33;

/// A space whose states have the numbers from 0 up to [`Numbered::state_count`].
pub trait Numbered: Clone {
    /// One of its states.
    type State;

    /// How many states there are, or the largest `u64` if there are more.
    fn state_count(&self) -> u64;

    /// The number of `state`, or `None` if it lies outside.
    fn number_of(&self, state: &Self::State) -> Option<usize>;

    /// The inverse of [`Numbered::number_of`].
    fn state_at(&self, number: usize) -> Self::State;

    /// The cell that `state` stands on in a picture, if it stands on one.
    fn spot_of(&self, _state: &Self::State) -> Option<Spot> {
        None
    }
}

/// A number of bits, if there is room for them.
pub(crate) fn checked_count(bits: u64) -> usize {
    let fits = bits <= MAX_STATES && bits <= usize::max_value() as u64;
    assert!(fits, "this space has too many states to number them: search in `Hashed` instead");
    bits as usize
}

/// A bit for each of `count` states, all clear.
pub(super) fn clear_bits(count: u64) -> Vec<u64> {
    vec![0; checked_count(count) / 64 + 1]
}

pub struct Bits<N> {
    space: N,
    words: Vec<u64>,
}

impl<N: Numbered> Space<N::State> for N {
    type Seen = Bits<N>;

    fn nothing_seen(&self) -> Bits<N> {
        Bits { space: self.clone(), words: clear_bits(self.state_count()) }
    }
}

impl<N: Numbered> Seen<N::State> for Bits<N> {
    const KEYS_ARE_UNIQUE: bool = true;

    #[inline]
    fn insert(&mut self, state: &N::State) -> bool {
        self.space.number_of(state).map_or(false, |number| {
            let (word, bit) = (&mut self.words[number / 64], 1 << (number % 64));
            let is_new = *word & bit == 0;
            *word |= bit;
            is_new
        })
    }

    #[inline]
    fn contains(&self, state: &N::State) -> bool {
        self.space.number_of(state).map_or(false, |number| self.words[number / 64] & 1 << (number % 64) != 0)
    }

    #[inline]
    fn key(&self, state: &N::State) -> Option<u64> {
        Some(self.space.number_of(state)? as u64)
    }

    fn key_count(&self) -> u64 {
        self.space.state_count()
    }

    fn spot_of(&self, state: &N::State) -> Option<Spot> {
        self.space.spot_of(state)
    }
}

/// An integer whose ranges are spaces.
pub trait Whole: Copy + Ord {
    fn steps_from(self, first: Self) -> u64;
    fn plus(self, steps: usize) -> Self;
}

macro_rules! whole {
    ($($integer:ty)*) => {$(
        impl Whole for $integer {
            #[inline]
            fn steps_from(self, first: Self) -> u64 {
                (self as u64).wrapping_sub(first as u64)
            }

            fn plus(self, steps: usize) -> Self {
                self.wrapping_add(steps as Self)
            }
        }
    )*};
}

whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<T: Whole> Numbered for Range<T> {
    type State = T;

    #[inline]
    fn state_count(&self) -> u64 {
        self.end.max(self.start).steps_from(self.start)
    }

    #[inline]
    fn number_of(&self, state: &T) -> Option<usize> {
        if self.contains(state) {
            Some(state.steps_from(self.start) as usize)
        } else {
            None
        }
    }

    fn state_at(&self, number: usize) -> T {
        self.start.plus(number)
    }
}

impl<T: Whole> Numbered for RangeInclusive<T> {
    type State = T;

    #[inline]
    fn state_count(&self) -> u64 {
        if self.start() > self.end() {
            return 0;
        }
        self.end().steps_from(*self.start()).saturating_add(1)
    }

    #[inline]
    fn number_of(&self, state: &T) -> Option<usize> {
        if self.start() <= state && state <= self.end() {
            Some(state.steps_from(*self.start()) as usize)
        } else {
            None
        }
    }

    fn state_at(&self, number: usize) -> T {
        self.start().plus(number)
    }
}

/// A tuple is numbered like the digits of a number, where each part has its own base.
macro_rules! tuples {
    ($(($($place:tt $part:ident)*))*) => {$(
        impl<$($part: Numbered),*> Numbered for ($($part),*) {
            type State = ($($part::State),*);

            fn state_count(&self) -> u64 {
                1u64$(.saturating_mul(self.$place.state_count()))*
            }

            #[inline]
            fn number_of(&self, state: &Self::State) -> Option<usize> {
                let mut number = 0;
                $(number = number * self.$place.state_count() as usize + self.$place.number_of(&state.$place)?;)*
                Some(number)
            }

            fn state_at(&self, number: usize) -> Self::State {
                let mut unit = self.state_count() as usize;
                let mut digit = |base: u64| {
                    unit /= base as usize;
                    number / unit % base as usize
                };
                ($(self.$place.state_at(digit(self.$place.state_count()))),*)
            }

            fn spot_of(&self, state: &Self::State) -> Option<Spot> {
                let spots = [$(self.$place.spot_of(&state.$place)),*];
                let mut spots = spots.iter().flatten().copied();
                // A state with two cells stands on neither.
                spots.next().xor(spots.next())
            }
        }
    )*};
}

tuples!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D));
