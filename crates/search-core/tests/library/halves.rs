//! Sums of subsets and their joins, against trying every subset and every pair.

use std::convert::TryFrom;
use std::fmt::Debug;
use std::ops::{Bound, RangeBounds};

use itertools::{iproduct, Itertools};
use rand::seq::IndexedRandom;
use rand::Rng;
use search_core::prelude::*;

fn sums_agree<T: Amount + Debug + Into<i128> + TryFrom<i128>>(values: &[T]) {
    let mut random = jury::random(1);
    for _ in 0..2000 {
        let items =
            (0..random.random_range(0..9)).map(|_| *values.choose(&mut random).unwrap()).collect_vec();
        let most = *values.choose(&mut random).unwrap();
        let sums = items.iter().map(|&item| item.into()).powerset().map(|some| some.iter().sum::<i128>());
        let sums = sums.filter(|&sum| sum <= most.into()).sorted();
        if let Ok(sums) = sums.map(T::try_from).collect::<std::result::Result<Vec<T>, _>>() {
            assert_eq!(subset_sums_with_repeats(&items, most), sums, "{:?} up to {:?}", items, most);
            assert_eq!(subset_sums(&items, most), sums.into_iter().dedup().collect_vec(), "{:?}", items);
        }
    }
}

#[test]
fn the_sums_are_those_of_every_subset() {
    sums_agree(&[0u8, 1, 2, 3, 4, 5, 9, 30, 127, 128, 255]);
    sums_agree(&(-9..=30).collect::<Vec<i32>>());
    sums_agree(&[i8::MIN, -60, -3, -1, 0, 1, 2, 7, 100, i8::MAX]);
    sums_agree(&[i64::MIN, i64::MIN / 2, -1, 0, 1, 5, i64::MAX / 2, i64::MAX]);
    sums_agree(&[0, 1, 2, u64::MAX / 2, u64::MAX - 1, u64::MAX]);
}

#[test]
fn joins_are_those_of_every_pair() {
    let mut random = jury::random(2);
    for turn in 0..600 {
        let (longest, widest) = ([4, 30, 400][turn % 3], [5, 100_000, i64::MAX][turn / 3 % 3]);
        let mut list = || {
            let length = random.random_range(0..longest);
            (0..length).map(|_| random.random_range(-widest..=widest)).sorted().collect_vec()
        };
        let (left, right) = (list(), list());
        let (least, most) = (random.random_range(-widest..=widest), random.random_range(-widest..=widest));
        let sums = iproduct!(&left, &right).map(|(&a, &b)| i128::from(a) + i128::from(b)).collect_vec();
        let best = sums.iter().copied().filter(|&sum| sum <= most.into()).max();
        if let Ok(best) = best.map(i64::try_from).transpose() {
            assert_eq!(best_of_two(&left, &right, most), best, "turn {}", turn);
        }
        let mut bound =
            |at| *[Bound::Included(at), Bound::Excluded(at), Bound::Unbounded].choose(&mut random).unwrap();
        let totals = (bound(least), bound(most));
        let wide = (totals.0.map(i128::from), totals.1.map(i128::from));
        let count = sums.iter().filter(|&sum| wide.contains(sum)).count();
        assert_eq!(count_pairs(&left, &right, totals), count as u64, "turn {}", turn);
    }
}

#[test]
#[should_panic(expected = "the sum of the negative items does not fit")]
fn a_sum_below_the_type_is_refused() {
    subset_sums(&[i32::MIN, -1], 0);
}

#[test]
#[should_panic(expected = "the best sum does not fit")]
fn a_best_pair_below_the_type_is_refused() {
    best_of_two(&[i64::MIN], &[-1], 0);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "must be in rising order")]
fn a_list_out_of_order_is_noticed() {
    best_of_two(&[2, 1], &[0], 5);
}
