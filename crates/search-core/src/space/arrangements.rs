//! Different items on different places, numbered in dictionary order.

use std::marker::PhantomData;

use super::Numbered;

/// The ways to put some items, which can be told apart, on different places. A state is an array
/// such as `[u8; 5]`, with the place of each item, from 0. With as many places as items, the states
/// are the permutations.
///
/// ```
/// use search_core::prelude::*;
///
/// let two_among_four = Arrangements::among(4);
/// assert_eq!(two_among_four.state_count(), 12);
/// assert_eq!(two_among_four.number_of(&[1, 0]), Some(3));
/// assert_eq!(two_among_four.number_of(&[1, 1]), None);
///
/// // The fewest swaps of neighbours that reverse four things.
/// let search = fewest_steps(Arrangements::among(4), [0, 1, 2, 3], |order, next| {
///     for at in 0..3 {
///         let mut swapped = *order;
///         swapped.swap(at, at + 1);
///         next.push(swapped);
///     }
/// });
/// assert_eq!(search.to([3, 2, 1, 0]), Some(6));
/// ```
///
/// # Cost
///
/// A number takes one multiplication for each item, and one comparison for each pair of them.
#[cfg_attr(doc, doc(alias = "permutations", alias = "cantor"))]
#[derive(Clone, Copy)]
pub struct Arrangements<A> {
    places: usize,
    array: PhantomData<A>,
}

impl<A: Copy + Default + AsRef<[u8]> + AsMut<[u8]>> Arrangements<A> {
    /// The ways to put the items on so many `places`. The length of the states says how many items there are.
    ///
    /// # Panics
    ///
    /// If there are fewer places than items, or more than 64.
    pub fn among(places: usize) -> Self {
        let items = A::default().as_ref().len();
        assert!(items <= places && places <= 64, "arrangements need items <= places <= 64");
        Arrangements { places, array: PhantomData }
    }
}

/// An item's digit says which of the places that the items before it left free it takes.
impl<A: Copy + Default + AsRef<[u8]> + AsMut<[u8]>> Numbered for Arrangements<A> {
    type State = A;

    fn state_count(&self) -> u64 {
        let items = A::default().as_ref().len();
        (0..items).fold(1, |count, item| count.saturating_mul((self.places - item) as u64))
    }

    #[inline]
    fn number_of(&self, state: &A) -> Option<usize> {
        let (state, mut number, mut taken) = (state.as_ref(), 0, 0u64);
        for (item, &place) in state.iter().enumerate() {
            if usize::from(place) >= self.places || taken >> place & 1 == 1 {
                return None;
            }
            taken |= 1 << place;
            let skipped = state[..item].iter().filter(|&&other| other < place).count();
            number = number * (self.places - item) + usize::from(place) - skipped;
        }
        Some(number)
    }

    fn state_at(&self, number: usize) -> A {
        let (mut state, mut unit) = (A::default(), self.state_count() as usize);
        let mut free: Vec<u8> = (0..self.places as u8).collect();
        for place in state.as_mut() {
            unit /= free.len();
            *place = free.remove(number / unit % free.len());
        }
        state
    }
}
