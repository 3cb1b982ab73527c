//! Two breadth-first searches that meet in the middle.

use super::breadth_first::step;
use super::layers::START_OUTSIDE;
use super::trail::{Trail, NOBODY};
use super::Next;
use crate::record::{Recording, Shown};
use crate::space::{Seen, Space};
use crate::two_ends::{meet, other, Ends, GOAL, START};

/// A search from `start` and from `goal` at once.
///
/// ```
/// use search_core::prelude::*;
///
/// let search = || from_both_ends(Hashed, 0u32, 0b1011, |&n, next| next.extend((0..32).map(|bit| n ^ 1 << bit)));
/// assert_eq!(search().steps(), Some(3));
/// assert_eq!(search().within(2), None);
/// assert_eq!(search().route().unwrap(), [0, 0b1, 0b11, 0b1011]);
/// ```
///
/// # Constraints
///
/// Every move can be taken back, or else [`BothEnds::back_by`] gives the reverse moves.
///
/// # Panics
///
/// If the start lies outside the space. In a [`Burdened`](crate::space::Burdened) or
/// [`Stocked`](crate::space::Stocked) space. In a debug build, if a move has no reverse.
///
/// # Cost
///
/// Where the states multiply with each step, it sees about the square root of what
/// [`fewest_steps`](super::fewest_steps) would.
#[cfg_attr(doc, doc(alias = "bidirectional"))]
pub fn from_both_ends<S, P: Space<S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    start: S,
    goal: S,
    moves: F,
) -> BothEnds<S, P::Seen, F> {
    assert!(P::Seen::IS_EXACT, "a search from both ends cannot skip worse states: use a tuple as its space");
    let end = |first: S| {
        let mut seen = space.nothing_seen();
        let layer = if seen.insert(&first) { vec![first] } else { Vec::new() };
        End { seen, layer, earlier: Vec::new(), steps: 0 }
    };
    let ends = [end(start), end(goal)];
    assert!(!ends[START].layer.is_empty(), "{}", START_OUTSIDE);
    BothEnds { ends, forwards: moves, backwards: None, trail: None, recording: Recording::default() }
}

/// What [`from_both_ends`] gives.
#[must_use = "a search does nothing until it is asked something"]
pub struct BothEnds<S, V, F, B = F> {
    pub(super) ends: [End<S, V>; 2],
    pub(super) forwards: F,
    pub(super) backwards: Option<B>,
    /// That of the start's end, if a route is wanted.
    trail: Option<Trail>,
    #[allow(dead_code)]
    pub(super) recording: Recording,
}

pub(super) struct End<S, V> {
    pub(super) seen: V,
    pub(super) layer: Vec<S>,
    /// The layers before it, if a route is wanted.
    earlier: Vec<Vec<S>>,
    pub(super) steps: u64,
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>), B: FnMut(&S, &mut Next<S>)>
    BothEnds<S, V, F, B>
{
    /// The same search for moves that cannot be taken back. `backwards` is shown a state, and pushes
    /// all those from which one move leads to it, and no others.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let search = from_both_ends(0..=100, 5, 17, |&n, next| next.extend(vec![n - 1, n + 1, 2 * n]));
    /// let search = search.back_by(|&n, before| {
    ///     before.extend(vec![n + 1, n - 1]);
    ///     before.push_if(n % 2 == 0, n / 2);
    /// });
    /// assert_eq!(search.steps(), Some(4));
    /// ```
    pub fn back_by<R: FnMut(&S, &mut Next<S>)>(self, backwards: R) -> BothEnds<S, V, F, R> {
        let BothEnds { ends, forwards, trail, recording, .. } = self;
        BothEnds { ends, forwards, backwards: Some(backwards), trail, recording }
    }

    /// The fewest steps from the start to the goal.
    pub fn steps(mut self) -> Option<usize> {
        self.search(None)
    }

    /// The same, or `None` if they are more than `most`. This runs the search, while the call of that name
    /// on [`deepening`](super::deepening) only sets a limit.
    pub fn within(mut self, most: usize) -> Option<usize> {
        self.search(Some(most))
    }

    /// A shortest route, with both its ends. It is the one that [`fewest_steps`](super::fewest_steps)
    /// gives: the first in the order of the moves. It keeps every state that it reaches.
    pub fn route(mut self) -> Option<Vec<S>> {
        self.trail = Some(Trail { parents: vec![NOBODY], ..Trail::default() });
        self.search(None)?;
        let [mut start, goal] = self.ends;
        let middle = start.layer.iter().position(|state| goal.seen.contains(state))?;
        start.earlier.push(start.layer);
        let trail = self.trail?;
        let mut route = trail.route(&start.earlier.concat(), trail.layer_start + middle);
        // From there on, the first move into each layer of the goal's end. None of that layer has been
        // seen from the start, so a move leads into it if to see the move is to see some of the layer.
        let seen = &mut start.seen;
        for nearer in goal.earlier.iter().rev() {
            let mut moves = Next::all(&mut self.forwards, route.last()?, route.len() - 1).into_iter();
            let onward =
                moves.find(|state| seen.insert(state) && nearer.iter().any(|near| seen.contains(near)));
            route.push(onward.expect("`from_both_ends` needs exactly the reverse moves"));
        }
        Some(route)
    }

    fn search(&mut self, most: Option<usize>) -> Option<usize> {
        record!(self.recording.begin(crate::record::Kind::BothEnds));
        record!((0..2).for_each(|end| self.record_layer(end, 0, &[])));
        promise!(let ends = [self.ends[START].layer.clone(), self.ends[GOAL].layer.clone()]);
        let steps = if self.has_met(START) { Some(0) } else { meet(self, most) };
        promise!(self.check_answer(ends, steps.or(most.map(|most| most.saturating_add(1)))));
        record!(steps.map(|steps| self.record_meeting(steps)));
        steps
    }

    fn has_met(&self, end: usize) -> bool {
        self.ends[end].layer.iter().any(|state| self.ends[other(end)].seen.contains(state))
    }
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>), B: FnMut(&S, &mut Next<S>)> Ends
    for BothEnds<S, V, F, B>
{
    fn width(&self, end: usize) -> usize {
        self.ends[end].layer.len()
    }

    fn grow(&mut self, end: usize) -> bool {
        let End { seen, layer, steps, .. } = &mut self.ends[end];
        let (moved, depth) = (std::mem::take(layer), *steps as usize);
        let mut trail = if end == START { self.trail.as_mut() } else { None };
        record!(let mut for_a_picture = Trail::default());
        record!(if trail.is_none() && self.recording.wants_parents() {
            trail = Some(&mut for_a_picture)
        });
        record!(let watch = self.recording.begin_watch());
        match &mut self.backwards {
            Some(backwards) if end == GOAL => {
                step(&moved, depth, backwards, seen, layer, trail.as_deref_mut())
            }
            _ => step(&moved, depth, &mut self.forwards, seen, layer, trail.as_deref_mut()),
        }
        record!(let places = trail.as_ref().map_or(Vec::new(), |trail| trail.places_of_parents(layer.len())));
        if let Some(trail) = trail {
            trail.layer_start += moved.len();
        }
        *steps += 1;
        record!(self.record_growth(end, &moved, &places, watch));
        promise!(self.check_moves(end, &moved));
        if self.trail.is_some() {
            self.ends[end].earlier.push(moved);
        }
        self.has_met(end)
    }
}
