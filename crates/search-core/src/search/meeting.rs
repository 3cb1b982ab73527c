//! Two breadth-first searches that meet in the middle.

use super::breadth_first::step;
use super::layers::START_OUTSIDE;
use super::trail::Trail;
use super::Next;
use crate::both_ends::{meet, other, Ends, GOAL, START};
use crate::checks::{states_to_check, ALWAYS_CHECKED};
use crate::record::{Recording, Shown};
use crate::space::{Seen, Space};

/// The start's end grows alone until it has seen so many states. So a one-way move near the start
/// is met and checked, even if the goal has no moves at all.
const HEAD_START: usize = 64;
const ONE_WAY: &str =
    "a move has no reverse: `from_both_ends` needs `back_by`, with exactly the reverse moves";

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
/// Every move can be taken back, or else [`BothEnds::back_by`] gives the reverse moves. To check
/// that, the search may ask for the moves of a state more than once.
///
/// # Panics
///
/// If it meets a move without its reverse: among the first few hundred states, or anywhere in a
/// debug build. If the start lies outside the space. In a [`Burdened`](crate::space::Burdened) or
/// [`Stocked`](crate::space::Stocked) space.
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
        End { seen, layer, earlier: Vec::new(), count: 0, steps: 0 }
    };
    let ends = [end(start), end(goal)];
    assert!(!ends[START].layer.is_empty(), "{}", START_OUTSIDE);
    BothEnds::new(ends, moves, None)
}

/// What [`from_both_ends`] gives.
#[must_use = "a search does nothing until it is asked something"]
pub struct BothEnds<S, V, F, B = F> {
    ends: [End<S, V>; 2],
    forwards: F,
    backwards: Option<B>,
    /// That of the start's end, if a route is wanted.
    trail: Option<Trail>,
    checks_left: usize,
    #[allow(dead_code)]
    recording: Recording,
}

struct End<S, V> {
    seen: V,
    layer: Vec<S>,
    /// The layers before it, if a route is wanted.
    earlier: Vec<Vec<S>>,
    /// How many states have moved.
    count: usize,
    steps: u64,
}

impl<S, V, F, B> BothEnds<S, V, F, B> {
    fn new(ends: [End<S, V>; 2], forwards: F, backwards: Option<B>) -> Self {
        BothEnds {
            ends,
            forwards,
            backwards,
            trail: None,
            checks_left: states_to_check(ALWAYS_CHECKED),
            recording: Recording::default(),
        }
    }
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
        BothEnds::new(self.ends, self.forwards, Some(backwards))
    }

    /// The fewest steps from the start to the goal.
    pub fn steps(mut self) -> Option<usize> {
        self.search(None)
    }

    /// The same, or `None` if they are more than `most`.
    pub fn within(mut self, most: usize) -> Option<usize> {
        self.search(Some(most))
    }

    /// A shortest route, with both its ends. It is the one that [`fewest_steps`](super::fewest_steps)
    /// gives: the first in the order of the moves. It keeps every state that it reaches.
    pub fn route(mut self) -> Option<Vec<S>> {
        let mut trail = Trail::default();
        trail.add_starts(1);
        self.trail = Some(trail);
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
            let mut next = Next::from(Vec::new());
            (self.forwards)(route.last()?, &mut next);
            let mut moves = next.0.into_iter();
            let onward =
                moves.find(|state| seen.insert(state) && nearer.iter().any(|near| seen.contains(near)));
            route.push(onward.expect(ONE_WAY));
        }
        Some(route)
    }

    fn search(&mut self, most: Option<usize>) -> Option<usize> {
        record!(self.recording.begin(crate::record::Kind::BothEnds));
        record!((0..2).for_each(|end| self.record_layer(end, 0, &[])));
        let steps = if self.has_met(START) { Some(0) } else { meet(self, most) }?;
        record!(self.record_meeting(steps));
        Some(steps)
    }

    fn has_met(&self, end: usize) -> bool {
        self.ends[end].layer.iter().any(|state| self.ends[other(end)].seen.contains(state))
    }

    /// Checks that the other end can take back each move of the states that have just `moved`.
    fn check_moves(&mut self, end: usize, moved: &[S]) {
        let BothEnds { ends, forwards, backwards, checks_left, .. } = self;
        let seen = &ends[end].seen;
        let mut moves_of = |state: &S, end: usize| {
            let mut next = Next::from(Vec::new());
            match backwards {
                Some(backwards) if end == GOAL => backwards(state, &mut next),
                _ => forwards(state, &mut next),
            }
            next.0
        };
        for state in moved {
            if *checks_left == 0 {
                return;
            }
            let (key, targets) = (seen.key(state), moves_of(state, end));
            for target in targets.iter().filter(|target| seen.contains(target)).take(*checks_left) {
                *checks_left -= 1;
                assert!(moves_of(target, other(end)).iter().any(|back| seen.key(back) == key), "{}", ONE_WAY);
            }
        }
    }
}

impl<S: Clone + Shown, V: Seen<S>, F: FnMut(&S, &mut Next<S>), B: FnMut(&S, &mut Next<S>)> Ends
    for BothEnds<S, V, F, B>
{
    fn width(&self, end: usize) -> usize {
        let End { layer, count, .. } = &self.ends[end];
        if end == START && count + layer.len() < HEAD_START {
            layer.len().min(1)
        } else {
            layer.len()
        }
    }

    fn grow(&mut self, end: usize) -> bool {
        let End { seen, layer, count, steps, .. } = &mut self.ends[end];
        let moved = std::mem::take(layer);
        let mut trail = if end == START { self.trail.as_mut() } else { None };
        record!(let mut for_a_picture = Trail::default());
        record!(if trail.is_none() && self.recording.wants_parents() {
            trail = Some(&mut for_a_picture)
        });
        match &mut self.backwards {
            Some(backwards) if end == GOAL => step(&moved, backwards, seen, layer, trail.as_deref_mut()),
            _ => step(&moved, &mut self.forwards, seen, layer, trail.as_deref_mut()),
        }
        record!(let places = trail.as_ref().map_or(Vec::new(), |trail| trail.places_of_parents(layer.len())));
        record!(let moved_count = moved.len());
        if let Some(trail) = trail {
            trail.layer_start += moved.len();
        }
        *count += moved.len();
        *steps += 1;
        self.check_moves(end, &moved);
        if self.trail.is_some() {
            self.ends[end].earlier.push(moved);
        }
        record!(self.record_layer(end, moved_count, &places));
        self.has_met(end)
    }
}

#[cfg(feature = "trace")]
impl<S: Shown, V: Seen<S>, F, B> BothEnds<S, V, F, B> {
    /// Each state of the end's new layer has its parent at one of the `places` in the layer that `moved`.
    fn record_layer(&mut self, end: usize, moved: usize, places: &[usize]) {
        let first_parent = self.recording.move_on(end, moved);
        self.recording.begin_layer(end);
        let End { seen, layer, steps, .. } = &self.ends[end];
        for (at, state) in layer.iter().enumerate() {
            let parent = places.get(at).map(|place| first_parent + place);
            self.recording.reach(parent, *steps, seen.spot_of(state), state);
        }
    }

    /// The ends have met in a state that is in both their latest layers.
    fn record_meeting(&mut self, steps: usize) {
        let [start, goal] = &self.ends;
        let mut states = Vec::new();
        if let Some(at) = start.layer.iter().position(|state| goal.seen.contains(state)) {
            let key = start.seen.key(&start.layer[at]);
            let twins: Vec<_> =
                (0..goal.layer.len()).filter(|&at| start.seen.key(&goal.layer[at]) == key).collect();
            // Two states may share a key. Then the route is not known.
            if let [twin] = twins[..] {
                states =
                    vec![self.recording.first_waiting(START) + at, self.recording.first_waiting(GOAL) + twin];
            }
        }
        self.recording.arrive(steps as u64, &states);
    }
}
