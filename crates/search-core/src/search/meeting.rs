//! Two breadth-first searches that meet in the middle.

use super::breadth_first::step;
use super::Next;
use crate::both_ends::{meet, other, Ends, START};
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
        End {
            seen,
            layer,
            #[cfg(feature = "trace")]
            steps: 0,
        }
    };
    BothEnds {
        ends: [end(start), end(goal)],
        moves,
        spare: Vec::new(),
        #[cfg(feature = "trace")]
        recording: crate::trace::Recording::new("Steps"),
    }
}

/// What [`from_both_ends`] gives.
#[must_use = "a search does nothing until it is asked something"]
pub struct BothEnds<S, V, F> {
    ends: [End<S, V>; 2],
    moves: F,
    spare: Vec<S>,
    #[cfg(feature = "trace")]
    recording: crate::trace::Recording,
}

struct End<S, V> {
    seen: V,
    layer: Vec<S>,
    #[cfg(feature = "trace")]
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
        #[cfg(feature = "trace")]
        (0..2).for_each(|end| self.record_layer(end));
        let steps = if self.has_met(START) { Some(0) } else { meet(&mut self, most) }?;
        #[cfg(feature = "trace")]
        self.recording.arrive(steps as u64, &[]);
        Some(steps)
    }

    #[cfg(feature = "trace")]
    fn record_layer(&mut self, end: usize) {
        let End { seen, layer, steps } = &mut self.ends[end];
        for state in layer.iter() {
            self.recording.reach(*steps, || seen.contains(state));
        }
        *steps += 1;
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
        let End { seen, layer, .. } = &mut self.ends[end];
        self.spare.clear();
        step(layer, &mut self.moves, seen, &mut self.spare);
        std::mem::swap(layer, &mut self.spare);
        #[cfg(feature = "trace")]
        self.record_layer(end);
        self.has_met(end)
    }
}
