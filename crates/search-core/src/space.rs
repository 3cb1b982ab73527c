//! The states that a search may visit, and how it remembers those that it has seen.
//!
//! | Space | Its states | A state costs |
//! |---|---|---|
//! | A range, such as `0..=100` | Its numbers | A bit |
//! | A [`Size`](crate::grid::Size) or [`Size3`](crate::grid::Size3) | Its cells | A bit |
//! | A tuple of those, such as `(size, 0..=keys)` | Tuples | A bit |
//! | [`Arrangements`] | Permutations, or some items among more places | A bit |
//! | [`Subsets`] | Bit masks with a given number of ones | A bit |
//! | [`Burdened`] | A state with a set in which less is better | A bit, with up to 10 things |
//! | [`Stocked`] | A state with an `i16` of which more is better | Two bytes a place |
//! | [`Hashed`] | Anything that can be hashed | Its size, and 7 to 14 bytes |
//! | [`Labelled`] | A state with the move that led to it | Nothing more |
//!
//! A move that leaves the space is no move, so a search needs no test for the edge of a board.
//!
//! A recursive function remembers its answers with [`memoised`](crate::search::memoised), or in a [`Memo`], which
//! forgets when it is full.

mod arrangements;
mod bits;
mod burdened;
mod hashed;
mod labelled;
mod memo;
mod numbered;
mod numbering;
mod on_cells;
mod slots;
mod stocked;
mod subsets;

pub use self::arrangements::Arrangements;
pub use self::bits::bits_of;
pub use self::burdened::Burdened;
#[cfg(debug_assertions)]
pub(crate) use self::hashed::hash_of;
pub use self::hashed::Hashed;
pub use self::labelled::Labelled;
pub use self::memo::Memo;
pub(crate) use self::numbered::checked_count;
pub use self::numbered::{Numbered, MAX_STATES};
pub(crate) use self::numbering::Numbering;
pub(crate) use self::slots::Slots;
pub use self::stocked::Stocked;
pub use self::subsets::Subsets;
pub use crate::record::Spot;

/// The states of type `S` that a search may visit.
pub trait Space<S> {
    /// How a search remembers them.
    type Seen: Seen<S>;

    /// A memory that is still empty.
    fn nothing_seen(&self) -> Self::Seen;
}

/// The states that a search has seen.
pub trait Seen<S> {
    /// Whether a state counts as seen only if that very state was added.
    const IS_EXACT: bool = true;

    /// Whether different states always have different keys. A* needs that of a space of your own.
    const KEYS_ARE_UNIQUE: bool = false;

    /// Whether states that are not equal may be one.
    #[doc(hidden)]
    const HAS_LABELS: bool = false;

    /// Adds `state`, and returns whether it is new and lies in the space.
    fn insert(&mut self, state: &S) -> bool;

    /// Adds the `states` from the `first` on, and keeps only the new ones among them.
    #[inline]
    fn keep_new(&mut self, states: &mut Vec<S>, first: usize)
    where
        S: Clone,
    {
        // Whether a state is new is a toss-up, so it moves forward either way, without a branch.
        // A plain copy is quicker than a swap, unless the state owns memory.
        let (fresh, mut kept) = (&mut states[first..], 0);
        for at in 0..fresh.len() {
            let is_new = self.insert(&fresh[at]);
            if std::mem::needs_drop::<S>() {
                fresh.swap(kept, at);
            } else {
                fresh[kept] = fresh[at].clone();
            }
            kept += usize::from(is_new);
        }
        states.truncate(first + kept);
    }

    /// Whether `state` has been added.
    fn contains(&self, state: &S) -> bool;

    /// A number that equal states share, or `None` if `state` lies outside the space.
    fn key(&self, _state: &S) -> Option<u64> {
        Some(0)
    }

    /// Every key is less than this.
    #[doc(hidden)]
    fn key_count(&self) -> u64 {
        u64::max_value()
    }

    /// Whether two states are one to this space.
    #[doc(hidden)]
    fn is_same(&self, a: &S, b: &S) -> bool {
        Self::KEYS_ARE_UNIQUE && self.key(a) == self.key(b)
    }

    /// Where keys are not unique: how many states were added before this one, which is added if it is new.
    #[doc(hidden)]
    fn place_of(&mut self, _state: &S) -> usize {
        panic!("this search needs a space with unique keys, or `Hashed`")
    }

    /// Turns `state` into the worst one that counts as seen with it, where the space is not exact.
    #[doc(hidden)]
    fn worsen(&self, _state: &mut S) {}

    /// The cell that `state` stands on in a picture, if it is known.
    fn spot_of(&self, _state: &S) -> Option<Spot> {
        None
    }
}

/// Whether two states are equal, but for any labels.
#[inline]
pub(crate) fn are_one<S: PartialEq, V: Seen<S>>(seen: &V, a: &S, b: &S) -> bool {
    a == b || V::HAS_LABELS && seen.is_same(a, b)
}
