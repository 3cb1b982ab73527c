//! Subsets and arrangements number exactly their own states, in order.

use std::fmt::Debug;

use search_core::prelude::*;

fn assert_numbers<N: Numbered>(
    space: N,
    all: impl Iterator<Item = N::State>,
    is_inside: impl Fn(&N::State) -> bool,
) where
    N::State: PartialEq + Debug,
{
    let mut count = 0;
    for state in all {
        let expected = if is_inside(&state) { Some(count) } else { None };
        assert_eq!(space.number_of(&state), expected, "{state:?}");
        if is_inside(&state) {
            assert_eq!(space.state_at(count), state);
            count += 1;
        }
    }
    assert_eq!(space.state_count(), count as u64);
}

#[test]
fn subsets() {
    for (chosen, places) in [(0, 0), (0, 5), (1, 1), (3, 9), (5, 10), (10, 10)] {
        let is_inside = |mask: &u32| mask.count_ones() as usize == chosen && mask >> places == 0;
        assert_numbers(Subsets::of(chosen, places), 0..1 << 11, is_inside);
    }
    let halves = Subsets::of(16, 32);
    assert_eq!((halves.state_count(), halves.number_of(&u32::MAX)), (601_080_390, None));
    for number in (0..601_080_390).rev().step_by(1_000_003) {
        assert_eq!(halves.number_of(&halves.state_at(number)), Some(number));
    }
}

#[test]
fn arrangements() {
    for places in 4..=6 {
        let all = (0..8u16.pow(4)).map(|digits| [9, 6, 3, 0].map(|shift| (digits >> shift & 7) as u8));
        let is_inside =
            |state: &[u8; 4]| (0..4).all(|at| state[at] < places && !state[..at].contains(&state[at]));
        assert_numbers(Arrangements::among(places.into()), all, is_inside);
    }
}
