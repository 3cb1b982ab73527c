//! The depth-first searches: their order, their paths, their counts and their limits.

use itertools::Itertools;
use rand::Rng;
use search_core::prelude::*;

/// The moves of each node, which all lead to later nodes.
fn graphs() -> impl Iterator<Item = Vec<Vec<usize>>> {
    let mut random = jury::random(21);
    (0..200).map(move |turn| {
        let nodes = 1 + turn % 9;
        let mut moves_of = |node: usize| {
            let count = if node + 1 < nodes { random.random_range(0..4) } else { 0 };
            (0..count).map(|_| random.random_range(node + 1..nodes)).collect()
        };
        (0..nodes).map(&mut moves_of).collect()
    })
}

/// Every path that begins with `path`, in the order of the moves.
fn all_paths(graph: &[Vec<usize>], path: Vec<usize>) -> Vec<Vec<usize>> {
    let longer = graph[end(&path)].iter().flat_map(|&node| all_paths(graph, [&path[..], &[node]].concat()));
    Some(path.clone()).into_iter().chain(longer).collect()
}

fn end(path: &[usize]) -> usize {
    path[path.len() - 1]
}

#[test]
fn every_search_knows_its_path() {
    for graph in graphs() {
        let expected = all_paths(&graph, vec![0]);
        let mut paths = Vec::new();
        recurse_with(0, &mut paths, |&node, paths, go| {
            paths.push(go.path());
            graph[node].iter().for_each(|&node| go.with(node, paths));
        });
        assert_eq!(paths, expected);

        let mut moves = moves_from(&0usize, |&node, next| next.extend(graph[node].clone()));
        assert_eq!(explore(0, moves).paths_to(|_| true).collect_vec(), expected);
        let firsts = expected.iter().cloned().unique_by(|path| end(path)).collect_vec();
        assert_eq!(explore_once(0..graph.len(), 0, moves).paths_to(|_| true).collect_vec(), firsts);

        let (furthest, path) = path_to_best(0, None, |&node, best, next| {
            *best = Some(node).max(*best);
            moves(&node, next);
        });
        assert_eq!(furthest, expected.iter().map(|path| end(path)).max());
        assert_eq!(Some(&path), expected.iter().find(|path| Some(end(path)) == furthest));
    }
}

#[test]
fn recursion_stops_at_the_first_success_and_leaves_the_shared_value_as_it_was_then() {
    for graph in graphs() {
        let mut taken = vec![0];
        let search = recurse_with(0, &mut taken, |&node, taken, go| {
            if node == 4 {
                return found(go.path());
            }
            for &node in &graph[node] {
                taken.push(node);
                go.with(node, taken)?;
                taken.pop();
            }
            not_found()
        });
        let first = all_paths(&graph, vec![0]).into_iter().find(|path| end(path) == 4);
        assert_eq!(search.answer(), first);
        assert_eq!(taken, first.unwrap_or_else(|| vec![0]));
    }
}

#[test]
fn a_loop_sees_a_bound_that_has_improved() {
    let mut best = u64::MAX;
    recurse_with(0u64, &mut best, |&cost, best, go| {
        if cost > 0 {
            *best = (cost + 5).min(*best);
            return;
        }
        for cost in 1.. {
            if cost >= *best {
                break;
            }
            go.with(cost, best);
        }
    });
    assert_eq!(best, 6);
}

/// The docs promise this much of a debug build on Windows.
#[test]
fn two_thousand_moves_fit_in_a_megabyte_of_stack() {
    let deep = || recurse(0, |&depth, go| if depth < 2000 { go.to(depth + 1) } else { go.path().len() });
    assert_eq!(std::thread::Builder::new().stack_size(1 << 20).spawn(deep).unwrap().join().unwrap(), 2001);
}

#[test]
fn a_best_of_none_needs_a_type_only_for_its_methods() {
    let least = branch_and_bound(0, None, |&sum, best, next| match *best {
        Some(least) if sum >= least => {}
        _ if sum >= 10 => *best = Some(sum),
        _ => next.extend(vec![sum + 7, sum + 4]),
    });
    assert_eq!(least, Some(11));
    let shortest: Option<Vec<u32>> = branch_and_bound(vec![1], None, |chain, best, next| {
        let last = chain[chain.len() - 1];
        if best.as_ref().is_none_or(|best| chain.len() < best.len()) && last <= 6 {
            if last == 6 {
                *best = Some(chain.clone());
            }
            next.extend(chain.iter().map(|term| [&chain[..], &[last + term]].concat()));
        }
    });
    assert_eq!(shortest, Some(vec![1, 2, 3, 6]));
}

#[test]
fn bounding_lets_a_million_small_moves_wait() {
    let largest = branch_and_bound(0u32, 0, |&state, best, next| {
        *best = state.max(*best);
        next.extend(if state == 0 { 1..1_100_000 } else { 0..0 });
    });
    assert_eq!(largest, 1_099_999);
}

#[test]
#[should_panic(expected = "Use `recurse_with`")]
fn bounding_does_not_let_moves_fill_the_memory() {
    branch_and_bound([0u8; 4096], 0, |&state, _, next| (0..1000).for_each(|_| next.push_if(true, state)));
}

#[test]
#[should_panic(expected = "must lie in its space")]
fn a_start_outside_the_space_is_refused() {
    explore_once(1..10, 10, |_, _| {}).count();
}

#[test]
#[should_panic(expected = "before you take any state")]
fn paths_are_not_given_without_their_beginning() {
    let mut search = explore(0, |&n, next| next.push(n + 1));
    search.next();
    search.paths_to(|_| true).next();
}

fn lattice(&(row, column): &(u32, u32), next: &mut Next<(u32, u32)>) {
    next.push_if(row < 40, (row + 1, column));
    next.push_if(column < 40, (row, column + 1));
}

#[test]
fn only_the_answer_has_to_fit() {
    assert_eq!(count_ways((0, 0), lattice, |&point| point == (2, 40)), 861);
    let eighty_choose_forty = 107_507_208_733_336_176_461_620u128;
    for &modulus in &[1, 2, 1_000_000_007, u64::MAX] {
        let ways = count_ways_modulo(modulus, (0, 0), lattice, |&point| point == (40, 40));
        assert_eq!(u128::from(ways), eighty_choose_forty % u128::from(modulus));
    }
}

#[test]
#[should_panic(expected = "does not fit in 64 bits")]
fn an_answer_that_does_not_fit_is_refused() {
    count_ways((0, 0), lattice, |&point| point == (40, 40));
}

#[test]
fn a_state_that_is_reached_at_many_depths_is_visited_once() {
    let mut visits = 0;
    let moves = moves_from(&0, |&stair, next| {
        visits += 1;
        next.extend((stair + 1..=30_000).take(2));
    });
    let (fibonacci, _) = (0..30_000).fold((1, 0), |(last, before), _| ((last + before) % 9973, last));
    assert_eq!(count_ways_modulo(9973, 0, moves, |&stair| stair == 30_000), fibonacci);
    assert_eq!(visits, 30_001);
}

#[test]
#[should_panic(expected = "have a cycle")]
fn a_cycle_is_named() {
    count_ways(0, |&n, next| next.push((n + 1) % 5), |&n| n == 9);
}

#[test]
fn every_search_knows_the_depth_of_the_state_that_moves() {
    // In this tree a state has one bit more than its parent. Some states have no moves.
    let depth_of = |n: u32| 31 - n.leading_zeros() as usize;
    let children = |n: u32| (2 * n..=2 * n + 1).filter(move |&child| child < 500 && n % 7 != 5);
    let moves = moves_from(&1, |&n, next| {
        assert_eq!(next.depth(), depth_of(n));
        next.extend(children(n));
    });
    let states = explore(1, moves).count();
    assert!(states > 100);
    assert_eq!(explore_once(Hashed, 1, moves).count(), states);
    assert_eq!(fewest_steps(Hashed, 1, moves).count(), states);
    assert_eq!(count_ways(1, moves, |_| true), states as u64);
    let priced = moves_from(&1, |&n, next| {
        assert_eq!(next.depth(), 3 * depth_of(n));
        next.extend(children(n).map(|child| (child, 3)));
    });
    assert_eq!(cheapest(Hashed, 1, priced).count(), states);
    assert_eq!(cheapest(Hashed, 1, priced).guided_by(|_| 0).to(256), Some(24));
    let line = components(0..9, |&n: &i32, next| {
        assert_eq!(next.depth() as i32, n / 2);
        next.extend(vec![n - 2, n + 2]);
    });
    assert_eq!(line.count(), 2);
}
