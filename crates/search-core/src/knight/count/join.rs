//! Counts the ways in which an upper and a lower half make one tour.

use super::state::{bucket, State};

/// The halves meet in the slots of `middle`. Each of those must end up with two moves, so only
/// states with matching numbers of moves are tried together.
pub fn join(upper: &mut Vec<State>, lower: &mut Vec<State>, middle: u32, spare: &mut Vec<State>) -> u64 {
    // Each lower state takes the pattern that the upper half must have.
    for state in lower.iter_mut() {
        state.pattern ^= middle & !(state.pattern >> 16);
    }
    let buckets = lower.len() + 1;
    group(upper, buckets, spare);
    let starts = group(lower, buckets, spare);
    let mut tours = 0;
    for above in upper.iter() {
        let bucket = bucket(above.pattern.into(), buckets);
        let strands = (above.pattern >> 16).count_ones() / 2;
        let mut ways = 0;
        for &below in &lower[starts[bucket] as usize..starts[bucket + 1] as usize] {
            if below.pattern == above.pattern {
                ways += u64::from(below.ways) * u64::from(above.closes_with(below, strands));
            }
        }
        tours += ways * u64::from(above.ways);
    }
    tours
}

/// Sorts `states` by the bucket of their pattern, and returns where each bucket starts.
fn group(states: &mut Vec<State>, buckets: usize, spare: &mut Vec<State>) -> Vec<u32> {
    let mut starts = vec![0; buckets + 1];
    for state in states.iter() {
        starts[bucket(state.pattern.into(), buckets)] += 1;
    }
    for bucket in 0..buckets {
        starts[bucket + 1] += starts[bucket];
    }
    spare.resize(states.len(), State::default());
    for &state in states.iter() {
        let start = &mut starts[bucket(state.pattern.into(), buckets)];
        *start -= 1;
        spare[*start as usize] = state;
    }
    std::mem::swap(states, spare);
    starts
}
