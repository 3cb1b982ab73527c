//! Deepening and the tables that guide it, against breadth-first search on small graphs.

use rand::Rng;
use search_core::prelude::*;

const STATES: usize = 12;

/// For each state, those that follow it. State 0 is the goal.
fn graph(seed: u64) -> Vec<Vec<usize>> {
    let mut random = jury::random(seed);
    let mut moves = || (0..random.random_range(0..=3)).map(|_| random.random_range(0..STATES)).collect();
    (0..STATES).map(|_| moves()).collect()
}

fn backwards(graph: &[Vec<usize>]) -> impl Iterator<Item = (usize, usize)> + '_ {
    let before = move |to: usize| (0..STATES).filter(move |&from| graph[from].contains(&to));
    fewest_steps(0..STATES, 0, move |&to, next| next.extend(before(to))).reached()
}

/// All shortest routes to the goal of at most `limit` moves, in the order of the moves.
fn shortest_routes(graph: &[Vec<usize>], start: usize, limit: usize) -> Vec<Vec<usize>> {
    let mut routes = vec![vec![start]];
    for _ in 0..limit {
        if routes.iter().any(|route| route.ends_with(&[0])) {
            break;
        }
        let longer = |route: &Vec<usize>| -> Vec<Vec<usize>> {
            graph[route[route.len() - 1]].iter().map(|&to| [&route[..], &[to]].concat()).collect()
        };
        routes = routes.iter().flat_map(longer).collect();
    }
    routes.retain(|route| route.ends_with(&[0]));
    routes
}

#[test]
fn any_estimate_that_is_not_too_high_gives_the_shortest_routes_in_order() {
    for seed in 0..300 {
        let (graph, start, limit) = (graph(seed), seed as usize % STATES, seed as usize % 7);
        let (exact, expected) =
            (Distances::of(0..STATES, backwards(&graph)), shortest_routes(&graph, start, limit));
        let search = || {
            let (exact, graph, mut random) = (&exact, &graph, jury::random(seed));
            let estimate = move |state: &usize| random.random_range(0..=exact.at_least(state).min(9));
            deepening(start, estimate, move |&from, go| graph[from].iter().try_for_each(|&to| go.to(to)))
                .within(limit)
        };
        let mut routes = Vec::new();
        search().each_route_to_any(|&state| state == 0, |route| routes.push(route));
        assert_eq!(routes, expected, "{graph:?}");
        assert_eq!(search().route_to_any(|&state| state == 0).as_ref(), expected.first());
        assert_eq!(search().to_any(|&state| state == 0), expected.first().map(|route| route.len() - 1));
    }
}

#[test]
fn a_search_without_a_limit_ends_when_its_moves_do() {
    let search = deepening(0, |_| 0, |&n, go| (n + 1..6).try_for_each(|higher| go.to(higher)));
    assert_eq!(search.to_any(|&n| n == 6), None);
}

#[test]
fn moves_that_are_left_out_for_the_bound_come_in_a_later_round() {
    let search = deepening(
        0,
        |_| 0,
        |&n, go| {
            assert!(go.way_back().copied().eq((0..=n).rev()));
            if n + go.moves_left() < 5 {
                not_found()
            } else {
                go.to(n + 1)
            }
        },
    );
    assert_eq!(search.to_any(|&n| n == 5), Some(5));
}

#[test]
fn a_growing_table_never_says_too_much_and_ends_exact() {
    let line = || fewest_steps(0..300, 0, |&n, next| next.push(n + 1)).reached();
    let (whole, mut growing) = (Distances::of(0..301, line()), GrowingDistances::of(0..301, line()));
    assert!((0..400).all(|n| whole.at_least(&n) == n.min(255)));
    assert!(growing.at_least(&200) < 200);
    assert!((0..10_000).all(|n| growing.at_least(&(n % 400)) <= whole.at_least(&(n % 400))));
    assert!((0..400).all(|n| growing.at_least(&n) == whole.at_least(&n)));
}

#[test]
fn a_stage_is_built_only_when_its_turn_comes() {
    let mut staged = Staged::new(0).after(1, || 1).after(2, || 2).after(9, || panic!("too early"));
    assert_eq!([(); 5].map(|()| *staged.get()), [0, 1, 1, 2, 2]);
}
