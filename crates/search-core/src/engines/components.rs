//! Components: a breadth-first search from each state that no earlier one has reached.

use super::breadth_first::BATCH;
use super::layers::START_OUTSIDE;
use super::Next;
use crate::record::Shown;
use crate::space::{Numbered, Seen, Space};

/// States that all reach each other: a lake, a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Component<S> {
    /// The state that was found first.
    pub first: S,
    /// How many states it has.
    pub size: usize,
}

/// The components of all of `space`, in the order of their first states.
///
/// ```
/// use search_core::prelude::*;
///
/// let classes = || components(0..7, |&n, next| next.extend(vec![n - 3, n + 3]));
/// assert_eq!(classes().map(|class| class.size).collect::<Vec<_>>(), [3, 2, 2]);
/// assert_eq!(classes().members().next().unwrap(), [0, 3, 6]);
/// ```
///
/// # Constraints
///
/// Every move can be taken back. So no move may lead out of a wall: for a grid with walls, use [`regions`](crate::walk::regions).
///
/// # Panics
///
/// In a debug build, if a move has no reverse.
///
/// # Cost
///
/// Time is O(states + moves). Memory is a bit a state, and two layers.
#[cfg_attr(doc, doc(alias = "connected_components"))]
pub fn components<S: Clone, N: Numbered<State = S>, F: FnMut(&S, &mut Next<S>)>(
    space: N,
    moves: F,
) -> Components<S, impl Seen<S>, impl Iterator<Item = S>, F> {
    let all = space.clone();
    components_of(space, (0..all.state_count() as usize).map(move |number| all.state_at(number)), moves)
}

/// Like [`components`], with its constraints, but only those that hold any of `members`, and in any space.
///
/// ```
/// use search_core::prelude::*;
///
/// assert_eq!(components_of(Hashed, vec![7, -7, 9], |&n, next| next.push(-n)).count(), 2);
/// ```
///
/// # Panics
///
/// Also if a member lies outside the space.
///
/// # Cost
///
/// Time is O(states + moves) of what it reaches. Memory is the space's, and two layers.
pub fn components_of<S: Clone, P: Space<S>, I: IntoIterator<Item = S>, F: FnMut(&S, &mut Next<S>)>(
    space: P,
    members: I,
    moves: F,
) -> Components<S, P::Seen, I::IntoIter, F> {
    assert!(P::Seen::IS_EXACT, "components cannot skip worse states: use a tuple as their space");
    let (firsts, seen, next) = (members.into_iter(), space.nothing_seen(), Next::from(Vec::new()));
    Components { firsts, moves, seen, layer: Vec::new(), next, found: 0 }
}

/// The iterator that [`components`] and [`components_of`] give.
#[must_use = "a search does nothing until its components are taken"]
pub struct Components<S, V, I, F> {
    firsts: I,
    moves: F,
    seen: V,
    layer: Vec<S>,
    next: Next<S>,
    found: u64,
}

impl<S: Clone + Shown, V: Seen<S>, I: Iterator<Item = S>, F: FnMut(&S, &mut Next<S>)> Components<S, V, I, F> {
    /// The states of each component, the nearest to its first one first. It is still one search.
    pub fn members(mut self) -> impl Iterator<Item = Vec<S>> {
        std::iter::from_fn(move || {
            let mut members = Vec::new();
            self.search(|layer| members.extend_from_slice(layer))?;
            Some(members)
        })
    }

    /// Shows `visit` the layers of the next component, and returns its first state.
    #[inline]
    fn search(&mut self, mut visit: impl FnMut(&[S])) -> Option<S> {
        let Components { firsts, moves, seen, layer, next, .. } = self;
        record!(next.recording.begin(crate::record::Kind::Components));
        let first = firsts.find(|first| {
            assert!(seen.key(first).is_some(), "{}", START_OUTSIDE);
            seen.insert(first)
        })?;
        self.found += 1;
        layer.push(first.clone());
        record!(next.recording.reach(None, self.found, seen.spot_of(&first), &first));
        promise!(let mut balance = super::promises::Balance::default());
        next.depth = 0;
        while !layer.is_empty() {
            visit(layer);
            let batches = layer.chunks(BATCH);
            // To know each state's parent, the states must move one by one.
            record!(let batches = batches.flatten().map(std::slice::from_ref));
            for batch in batches {
                let older = next.states.len();
                record!(let parent = next.recording.move_on(0, 1));
                record!(next.recording.want_look_of(parent));
                for state in batch {
                    promise!(let own = next.states.len());
                    moves(state, next);
                    promise!(balance.add(seen, state, &next.states[own..]));
                }
                seen.keep_new(&mut next.states, older);
                record!(for state in &next.states[older..] {
                    next.recording.reach(Some(parent), self.found, seen.spot_of(state), state)
                });
            }
            next.depth += 1;
            layer.clear();
            std::mem::swap(layer, &mut next.states);
        }
        promise!(balance.require_even());
        Some(first)
    }
}

impl<S: Clone + Shown, V: Seen<S>, I: Iterator<Item = S>, F: FnMut(&S, &mut Next<S>)> Iterator
    for Components<S, V, I, F>
{
    type Item = Component<S>;

    #[inline]
    fn next(&mut self) -> Option<Component<S>> {
        let mut size = 0;
        let first = self.search(|layer| size += layer.len())?;
        Some(Component { first, size })
    }
}
