//! The two textbook searches for a shortest way.
//!
//! Each is told by `is_new` whether it may enter a state. That must say yes only once for each.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Breadth-first search.
pub fn fewest_steps<State: Copy, Moves: IntoIterator<Item = State>>(
    start: State,
    mut is_new: impl FnMut(State) -> bool,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<usize> {
    let mut todo = VecDeque::from_iter(is_new(start).then_some((start, 0)));
    while let Some((state, steps)) = todo.pop_front() {
        if is_goal(state) {
            return Some(steps);
        }
        for next in moves(state) {
            if is_new(next) {
                todo.push_back((next, steps + 1));
            }
        }
    }
    None
}

/// Dijkstra's search, where a move is a state with the cost of going there.
pub fn least_cost<State: Copy + Ord, Moves: IntoIterator<Item = (State, usize)>>(
    start: State,
    mut is_new: impl FnMut(State) -> bool,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<usize> {
    let mut todo = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((spent, state))) = todo.pop() {
        if !is_new(state) {
            continue;
        }
        if is_goal(state) {
            return Some(spent);
        }
        todo.extend(moves(state).into_iter().map(|(next, cost)| Reverse((spent + cost, next))));
    }
    None
}

/// A line of output: the length of the way, or the statement's word for there being none.
pub fn length_or(length: Option<usize>, no_way: &str) -> String {
    match length {
        Some(length) => format!("{length}\n"),
        None => format!("{no_way}\n"),
    }
}
