//! Meeting in the middle (折半搜索): list the sums of each half of some items, and join the two lists.
//!
//! 40 items have 2^40 subsets, but each half has only 2^20. The lists are kept sorted, so one pass joins them.

use std::cmp::Ordering::{Greater, Less};
use std::ops::{Bound, RangeBounds};

/// A list below this length is not worth splitting.
const SHORT: usize = 64;

/// An integer of up to 64 bits. Sums of them are worked out in 128 bits, where they cannot overflow.
pub trait Amount: Copy + Ord {
    #[doc(hidden)]
    fn wide(self) -> i128;
    #[doc(hidden)]
    fn narrow(wide: i128) -> Self;
}

macro_rules! amounts {
    ($($integer:ty)*) => {$(
        impl Amount for $integer {
            #[inline]
            fn wide(self) -> i128 {
                self as i128
            }

            #[inline]
            fn narrow(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}

amounts!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// The sums up to `most` that some of the `items` make, in rising order and each once. No items make 0.
///
/// ```
/// use search_core::prelude::*;
///
/// assert_eq!(subset_sums(&[2, 3, 5], 8), [0, 2, 3, 5, 7, 8]);
/// ```
///
/// # Constraints
///
/// If the other half has negative items, they can bring a larger sum back down. Then raise `most` by as much.
///
/// # Panics
///
/// If the sum of the negative items does not fit in their type.
///
/// # Cost
///
/// For each item, one pass over the sums so far, so O(2^items) at worst. It needs no memory but the list.
#[cfg_attr(doc, doc(alias = "meet_in_the_middle"))]
pub fn subset_sums<T: Amount>(items: &[T], most: T) -> Vec<T> {
    sums_of(items, most, false)
}

/// Like [`subset_sums`], but a sum comes once for each subset that makes it. That is what [`count_pairs`] needs.
///
/// ```
/// use search_core::prelude::*;
///
/// assert_eq!(subset_sums_with_repeats(&[2, 3, 5], 8), [0, 2, 3, 5, 5, 7, 8]);
/// ```
///
/// Its constraints, panics and cost are those of [`subset_sums`].
pub fn subset_sums_with_repeats<T: Amount>(items: &[T], most: T) -> Vec<T> {
    sums_of(items, most, true)
}

#[inline]
fn sums_of<T: Amount>(items: &[T], most: T, has_repeats: bool) -> Vec<T> {
    // Begin with all negative items taken. To put one back is to add its size, so sums only grow.
    let least: i128 = items.iter().map(|item| item.wide().min(0)).sum();
    assert!(T::narrow(least).wide() == least, "the sum of the negative items does not fit in their type");
    let mut sums = if least <= most.wide() { vec![T::narrow(least)] } else { Vec::new() };
    let mut ends = 2 * least;
    for size in items.iter().map(|item| item.wide().abs()) {
        // A subset's sum and that of the other items add up to `ends`, the least sum plus the greatest.
        // So only the lower half needs merging, and the upper half is its mirror image.
        ends += size;
        merge_with_shifted(&mut sums, size, most.wide().min(ends >> 1), has_repeats);
        let mirrored = count_up_to(&sums, ends - most.wide() - 1)..count_up_to(&sums, (ends - 1) >> 1);
        let count = sums.len();
        sums.resize(count + mirrored.len(), most);
        let (lower, upper) = sums.split_at_mut(count);
        for (image, sum) in upper.iter_mut().zip(lower[..mirrored.end].iter().rev()) {
            *image = T::narrow(ends - sum.wide());
        }
    }
    sums
}

/// Merges `sums` with each of them plus `shift`, and keeps those up to `most`. It goes from the back, so it
/// overwrites nothing that it still needs.
#[inline]
fn merge_with_shifted<T: Amount>(sums: &mut Vec<T>, shift: i128, most: i128, has_repeats: bool) {
    let (mut plain, mut shifted) = (count_up_to(sums, most), count_up_to(sums, most - shift));
    let mut free = plain + shifted;
    sums.resize(free, T::narrow(0));
    let list = &mut sums[..];
    let read = |list: &[T], at: usize, plus: i128| T::narrow(list.get(at).map_or(0, |sum| sum.wide() + plus));
    let (mut a, mut b) = (read(list, plain.wrapping_sub(1), 0), read(list, shifted.wrapping_sub(1), shift));
    while shifted > 0 {
        // Which is larger is a toss-up, so no branch asks, and the next of both are read ahead.
        let (next_a, next_b) =
            (read(list, plain.wrapping_sub(2), 0), read(list, shifted.wrapping_sub(2), shift));
        let (takes_a, takes_b) = (if has_repeats { a > b } else { a >= b }, b >= a);
        free -= 1;
        list[free] = a.max(b);
        plain -= usize::from(takes_a);
        shifted -= usize::from(takes_b);
        a = if takes_a { next_a } else { a };
        b = if takes_b { next_b } else { b };
    }
    // Each sum that came twice has left a place free.
    sums.drain(plain..free);
}

/// How many of the sorted `sums` are at most `most`.
fn count_up_to<T: Amount>(sums: &[T], most: i128) -> usize {
    sums.binary_search_by(|sum| if sum.wide() <= most { Less } else { Greater }).unwrap_or_else(|count| count)
}

/// The greatest sum of one of `left` and one of `right` that is at most `most`, if there is one.
///
/// ```
/// use search_core::prelude::*;
///
/// // The heaviest load of up to 20.
/// let (left, right) = (subset_sums(&[7, 5], 20), subset_sums(&[4, 18, 1], 20));
/// assert_eq!(best_of_two(&left, &right, 20), Some(19));
/// ```
///
/// # Constraints
///
/// Both lists are in rising order.
///
/// # Panics
///
/// If the answer is too far below 0 to fit in the type.
///
/// # Cost
///
/// One pass over both lists, which stops if it meets `most` itself.
pub fn best_of_two<T: Amount>(left: &[T], right: &[T], most: T) -> Option<T> {
    promise!(assert!(is_sorted(left) && is_sorted(right), "{}", NOT_SORTED));
    let spare = least_spare(left, right, most.wide());
    let best = Some(spare as i128).filter(|&spare| spare >= 0).map(|spare| most.wide() - spare)?;
    assert!(T::narrow(best).wide() == best, "the best sum does not fit in its type");
    Some(T::narrow(best))
}

/// The least that a pair leaves of `most`. What is below 0 turns into a huge number, and so does no pair at all.
fn least_spare<T: Amount>(left: &[T], right: &[T], most: i128) -> u128 {
    // Two pointers: if the first of the left and the last of the right fit together, that left one can do no
    // better. If not, that right one fits with nothing.
    let step = |(left, right): &mut (&[T], &[T])| {
        let spare = most - left.first()?.wide() - right.last()?.wide();
        *left = &left[usize::from(spare >= 0)..];
        *right = &right[..right.len() - usize::from(spare < 0)];
        Some(spare as u128)
    };
    let mut least = u128::max_value();
    if left.len().min(right.len()) < SHORT {
        let mut lists = (left, right);
        while let Some(spare) = step(&mut lists) {
            least = least.min(spare);
        }
        return least;
    }
    // Each step must wait for the one before it. So take turns on three parts of long lists, until one ends.
    let part = |nth: usize| {
        let left = &left[left.len() * nth / 3..left.len() * (nth + 1) / 3];
        let fitting = |sum: T| count_up_to(right, most - sum.wide());
        (left, &right[fitting(left[left.len() - 1]).saturating_sub(1)..fitting(left[0])])
    };
    let mut parts = [part(0), part(1), part(2)];
    let mut take_turns = || -> Option<()> {
        while least > 0 {
            for part in &mut parts {
                least = least.min(step(part)?);
            }
        }
        None
    };
    take_turns();
    parts.iter().fold(
        least,
        |least, (left, right)| if least == 0 { 0 } else { least.min(least_spare(left, right, most)) },
    )
}

/// In how many ways one of `left` and one of `right` add up to one of the `totals`.
///
/// ```
/// use search_core::prelude::*;
///
/// // The subsets of 1, 2, 2 and 3 that make exactly 5, and those that make at most 2.
/// let (left, right) = (subset_sums_with_repeats(&[1, 2], 5), subset_sums_with_repeats(&[2, 3], 5));
/// assert_eq!(count_pairs(&left, &right, 5..=5), 3);
/// assert_eq!(count_pairs(&left, &right, ..=2), 4);
/// ```
///
/// # Constraints
///
/// Both lists are in rising order.
///
/// # Cost
///
/// One pass over both lists for each end of `totals`.
pub fn count_pairs<T: Amount>(left: &[T], right: &[T], totals: impl RangeBounds<T>) -> u64 {
    promise!(assert!(is_sorted(left) && is_sorted(right), "{}", NOT_SORTED));
    let pairs_below = |limit: i128| {
        let (mut end, mut pairs) = (right.len(), 0);
        for sum in left {
            while end > 0 && sum.wide() + right[end - 1].wide() >= limit {
                end -= 1;
            }
            pairs += end as u64;
        }
        pairs
    };
    let too_small = match totals.start_bound() {
        Bound::Included(first) => pairs_below(first.wide()),
        Bound::Excluded(before) => pairs_below(before.wide() + 1),
        Bound::Unbounded => 0,
    };
    let small_enough = match totals.end_bound() {
        Bound::Included(last) => pairs_below(last.wide() + 1),
        Bound::Excluded(end) => pairs_below(end.wide()),
        Bound::Unbounded => left.len() as u64 * right.len() as u64,
    };
    small_enough.saturating_sub(too_small)
}

#[cfg(debug_assertions)]
const NOT_SORTED: &str = "both lists of sums must be in rising order";

#[cfg(debug_assertions)]
fn is_sorted<T: Ord>(sums: &[T]) -> bool {
    sums.windows(2).all(|pair| pair[0] <= pair[1])
}
