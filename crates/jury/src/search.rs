//! The two textbook searches for a shortest way.
//!
//! Each is told by `is_new` whether it may enter a state. That must say yes only once for each.

use std::collections::VecDeque;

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

/// Dijkstra's search, where a move is a state with the cost of going there. Costs are small, so
/// a list of states for each total takes the place of a heap.
pub fn least_cost<State: Copy, Moves: IntoIterator<Item = (State, usize)>>(
    start: State,
    mut is_new: impl FnMut(State) -> bool,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<usize> {
    // `todo[extra]` has the states that cost `spent + extra`.
    let (mut todo, mut spent) = (VecDeque::from([vec![start]]), 0);
    loop {
        match todo.front_mut()?.pop() {
            None => {
                todo.pop_front();
                spent += 1;
            }
            Some(state) if !is_new(state) => {}
            Some(state) if is_goal(state) => return Some(spent),
            Some(state) => {
                for (next, cost) in moves(state) {
                    if todo.len() <= cost {
                        todo.resize(cost + 1, Vec::new());
                    }
                    todo[cost].push(next);
                }
            }
        }
    }
}

/// A line of output: the length of the way, or the statement's word for there being none.
pub fn length_or(length: Option<usize>, no_way: &str) -> String {
    match length {
        Some(length) => format!("{length}\n"),
        None => format!("{no_way}\n"),
    }
}
