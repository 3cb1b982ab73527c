//! Components: a breadth-first search from each state that no earlier one has reached.

use super::breadth_first::step;
use super::Next;
use crate::grid::{Matrix, Shape};
use crate::space::{Numbered, Seen, Space};

/// States that all reach each other: a lake, a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Component<S> {
    /// The state that was found first. A search from it lists the others.
    pub first: S,
    /// How many states it has.
    pub size: usize,
}

/// The components of all of `space`, under moves that can all be taken back. So no move may lead
/// out of a wall: for a grid with walls, use [`regions`].
///
/// Time is O(states + moves). Memory is a bit a state, and two layers.
///
/// ```
/// use search_core::search::components;
///
/// let classes = components(0..10, |&n, next| next.extend(vec![n - 3, n + 3]));
/// assert_eq!(classes.map(|class| class.size).collect::<Vec<_>>(), [4, 3, 3]);
/// ```
pub fn components<N: Numbered>(
    space: N,
    moves: impl FnMut(&N::State, &mut Next<N::State>),
) -> impl Iterator<Item = Component<N::State>>
where
    N::State: Clone,
{
    let all = space.clone();
    components_of(space, (0..all.state_count() as usize).map(move |number| all.state_at(number)), moves)
}

/// Like [`components`], but only those that hold any of `members`, and in any space.
pub fn components_of<S: Clone>(
    space: impl Space<S>,
    members: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S, &mut Next<S>),
) -> impl Iterator<Item = Component<S>> {
    let (mut seen, mut layer, mut next) = (space.nothing_seen(), Vec::new(), Vec::new());
    record!(let (mut recording, mut found) = (crate::record::Recording::default(), 0));
    record!(recording.begin(crate::record::Kind::Components));
    members.into_iter().filter_map(move |first| {
        if !seen.insert(&first) {
            return None;
        }
        layer.push(first.clone());
        let mut size = 0;
        record!(found += 1);
        while !layer.is_empty() {
            size += layer.len();
            record!(layer.iter().for_each(|state| recording.reach(None, found, seen.spot_of(state))));
            step(&layer, &mut moves, &mut seen, &mut next);
            std::mem::swap(&mut layer, &mut next);
            next.clear();
        }
        Some(Component { first, size })
    })
}

/// The components of the cells that `is_member` accepts. Every one of the `moves` must have its
/// opposite among them.
///
/// ```
/// use search_core::grid::{Matrix, Size, FOUR_WAYS};
/// use search_core::search::regions;
///
/// let field = Matrix::new(Size::new(2, 3), b".WWW..".to_vec());
/// let sizes: Vec<usize> = regions(&field, &FOUR_WAYS, |tile| tile == b'W').iter().map(|lake| lake.size).collect();
/// assert_eq!(sizes, [2, 1]);
/// ```
pub fn regions<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    moves: &[N::Step],
    is_member: impl Fn(T) -> bool,
) -> Vec<Component<N::Cell>> {
    let size = matrix.size();
    let members = matrix.values().iter().enumerate().filter(|&(_, &value)| is_member(value));
    let regions = components_of(size, members.map(|(number, _)| size.state_at(number)), |&cell, next| {
        matrix.around(cell, moves).for_each(|(cell, value)| next.push_if(is_member(value), cell));
    });
    regions.collect()
}
