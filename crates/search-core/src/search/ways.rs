//! Counting sequences of moves without visiting each: those that meet in a state go on together.

use super::Next;

/// How many sequences of moves lead from `start` to a state that `is_goal` accepts. No sequence
/// may come back to a state.
///
/// It gives what counting the goals of [`explore`](super::explore) would, but visits a state only
/// once for each number of moves that reaches it. Memory is one layer of moves.
///
/// ```
/// use search_core::search::count_ways;
///
/// // Up 50 stairs, one or two at a time.
/// let climbs = count_ways(0, |&stair, next| next.extend((stair + 1..=50).take(2)), |&stair| stair == 50);
/// assert_eq!(climbs, 20_365_011_074);
/// ```
///
/// # Panics
///
/// If a count overflows.
pub fn count_ways<S: Ord>(
    start: S,
    mut moves: impl FnMut(&S, &mut Next<S>),
    mut is_goal: impl FnMut(&S) -> bool,
) -> u64 {
    let sum = |a: u64, b: u64| a.checked_add(b).expect("the number of ways must fit in 64 bits");
    let (mut layer, mut fresh, mut total) = (vec![(start, 1)], Next::from(Vec::new()), 0);
    while !layer.is_empty() {
        let mut next = Vec::new();
        for (state, ways) in layer {
            if is_goal(&state) {
                total = sum(total, ways);
            }
            moves(&state, &mut fresh);
            next.extend(fresh.0.drain(..).map(|state| (state, ways)));
        }
        next.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        next.dedup_by(|(state, ways), (kept, kept_ways)| {
            let is_the_same = state == kept;
            if is_the_same {
                *kept_ways = sum(*kept_ways, *ways);
            }
            is_the_same
        });
        layer = next;
    }
    total
}
