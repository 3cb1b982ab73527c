//! Sets of up to 64 things, with a bit for each. They make small states.

/// The places of the bits that are 1 in `set`, from the lowest.
///
/// ```
/// use search_core::prelude::*;
///
/// assert_eq!(bits_of(0b10110).collect::<Vec<_>>(), [1, 2, 4]);
/// ```
///
/// # Cost
///
/// O(1) for each of them.
#[inline]
pub fn bits_of(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
