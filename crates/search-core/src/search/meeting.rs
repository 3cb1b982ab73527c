//! Two breadth-first searches that meet in the middle.

use super::breadth_first::step;
use super::Next;
use crate::both_ends::{meet, other, Ends, START};
use crate::record::Recording;
use crate::space::{Seen, Space};

/// A search from `start` and from `goal` at once, for moves that can all be taken back.
///
/// Where the states multiply with each step, it sees about the square root of what
/// [`fewest_steps`](super::fewest_steps) would.
///
/// ```
/// use search_core::search::from_both_ends;
/// use search_core::space::Hashed;
///
/// let search = || from_both_ends(Hashed, 0u32, 0b1011, |&n, next| next.extend((0..32).map(|bit| n ^ 1 << bit)));
/// assert_eq!(search().steps(), Some(3));
/// assert_eq!(search().within(2), None);
/// ```
///
/// # Panics
///
/// In a [`Burdened`](crate::space::Burdened) or [`Stocked`](crate::space::Stocked) space.
pub fn from_both_ends<S, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    start: S,
    goal: S,
    moves: F,
) -> BothEnds<S, P::Seen, F> {
    assert!(P::Seen::IS_EXACT, "a search from both ends cannot skip worse states: use a tuple as its space");
    let end = |first: S| {
        let mut seen = space.nothing_seen();
        let layer = Some(first).into_iter().filter(|first| seen.insert(first)).collect();
        End { seen, layer, steps: 0 }
    };
    BothEnds { ends: [end(start), end(goal)], moves, spare: Vec::new(), recording: Recording::default() }
}

/// What [`from_both_ends`] gives.
#[must_use = "a search does nothing until it is asked something"]
pub struct BothEnds<S, V, F> {
    ends: [End<S, V>; 2],
    moves: F,
    spare: Vec<S>,
    #[allow(dead_code)]
    recording: Recording,
}

struct End<S, V> {
    seen: V,
    layer: Vec<S>,
    steps: u64,
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> BothEnds<S, V, F> {
    /// The fewest steps from the start to the goal.
    pub fn steps(self) -> Option<usize> {
        self.search(None)
    }

    /// The same, or `None` if they are more than `most`.
    pub fn within(self, most: usize) -> Option<usize> {
        self.search(Some(most))
    }

    fn search(mut self, most: Option<usize>) -> Option<usize> {
        record!(self.recording.begin(crate::record::Kind::Steps));
        record!((0..2).for_each(|end| self.record_layer(end)));
        let steps = if self.has_met(START) { Some(0) } else { meet(&mut self, most) }?;
        record!(self.recording.arrive(steps as u64, None));
        Some(steps)
    }

    #[cfg(feature = "trace")]
    fn record_layer(&mut self, end: usize) {
        let End { seen, layer, steps } = &self.ends[end];
        for state in layer {
            self.recording.reach(None, *steps, seen.spot_of(state));
        }
    }

    fn has_met(&self, end: usize) -> bool {
        self.ends[end].layer.iter().any(|state| self.ends[other(end)].seen.contains(state))
    }
}

impl<S: Clone, V: Seen<S>, F: FnMut(&S, &mut Next<S>)> Ends for BothEnds<S, V, F> {
    fn width(&self, end: usize) -> usize {
        self.ends[end].layer.len()
    }

    fn grow(&mut self, end: usize) -> bool {
        let End { seen, layer, steps } = &mut self.ends[end];
        self.spare.clear();
        step(layer, &mut self.moves, seen, &mut self.spare);
        std::mem::swap(layer, &mut self.spare);
        *steps += 1;
        record!(self.record_layer(end));
        self.has_met(end)
    }
}
